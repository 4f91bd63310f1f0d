"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { useSecretDialog } from "@/components/secrets/use-secret-dialog";
import { useOrganization } from "@/components/shell/organization";
import { paths } from "@/domain/paths";
import { createEndpointAction } from "@/web/actions/endpoints";
import { EndpointForm, type EndpointDraft } from "./endpoint-form";

const blank: EndpointDraft = {
  url: "",
  description: "",
  eventTypes: { picked: [], typed: "" },
  payload: "full",
};

export function CreateEndpointForm({ onClose }: { onClose: () => void }) {
  const { slug } = useOrganization();
  const router = useRouter();
  const withSecretDialog = useSecretDialog();
  const { run, busy, failure } = useAction(createEndpointAction);
  const [formId] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));

  const create = ({ payload = "full", ...draft }: EndpointDraft) =>
    withSecretDialog((showSecret) =>
      run({ ...draft, payload, formId }, ({ endpointId, secret }) => {
        onClose();
        const onSaved = () => endpointId !== null && router.push(paths.endpoint(slug, endpointId));
        showSecret({ occasion: "created", endpointId, secret, onSaved });
      }),
    );

  return (
    <EndpointForm
      title="Create an endpoint"
      submit="Create endpoint"
      urlHint="An https address on the public internet."
      initial={blank}
      {...{ busy, failure, onClose }}
      onSubmit={create}
    />
  );
}
