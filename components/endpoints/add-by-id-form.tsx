"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { FieldError } from "@/components/ui/field";
import { paths } from "@/domain/paths";
import { addEndpointByIdAction } from "@/web/actions/endpoints";

export function AddByIdForm() {
  const { slug } = useOrganization();
  const router = useRouter();
  const [endpointId, setEndpointId] = useState("");
  const { run, busy, failure } = useAction(addEndpointByIdAction);
  const add = () =>
    run({ endpointId }, (added) => router.push(paths.endpoint(slug, added.endpointId)));
  return (
    <form onSubmit={(event) => event.preventDefault()} className="space-y-1">
      <div className="flex gap-2">
        <input
          aria-label="Endpoint id"
          placeholder="Endpoint id"
          aria-invalid={failure ? true : undefined}
          value={endpointId}
          onChange={(event) => setEndpointId(event.target.value)}
          className="control w-48"
        />
        <ActionButton type="submit" permission="manage-endpoints" busy={busy} onClick={add}>
          Add by id
        </ActionButton>
      </div>
      <FieldError>{failure?.fields?.endpointId ?? failure?.message}</FieldError>
    </form>
  );
}
