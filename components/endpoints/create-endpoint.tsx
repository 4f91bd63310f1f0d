"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { useShowSecret } from "@/components/secrets/secret-dialog";
import { ActionButton } from "@/components/shell/action-button";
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

function CreateEndpointForm({ onClose }: { onClose: () => void }) {
  const { slug } = useOrganization();
  const router = useRouter();
  const showSecret = useShowSecret();
  const { run, busy, failure } = useAction(createEndpointAction);
  const [formId] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join("-"));

  const create = ({ payload = "full", ...draft }: EndpointDraft) =>
    run({ ...draft, payload, formId }, ({ endpointId, secret }) => {
      onClose();
      const onSaved = () => endpointId !== null && router.push(paths.endpoint(slug, endpointId));
      showSecret({ occasion: "created", endpointId, secret, onSaved });
    });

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

export function CreateEndpointButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <ActionButton
        permission="manage-endpoints"
        variant="primary"
        icon={Plus}
        onClick={() => setOpen(true)}
      >
        Create endpoint
      </ActionButton>
      {open && <CreateEndpointForm onClose={() => setOpen(false)} />}
    </>
  );
}
