"use client";

import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import type { EndpointDetail } from "@/domain/endpoint";
import { editEndpointAction } from "@/web/actions/endpoints";
import { EndpointForm, type EndpointDraft } from "./endpoint-form";

const toDraft = ({ url, description, eventTypes, payload }: EndpointDetail): EndpointDraft => ({
  url,
  description,
  eventTypes: { picked: eventTypes ?? [], typed: "" },
  payload: payload === "full" || payload === "thin" ? payload : undefined,
});

type Props = { endpoint: EndpointDetail; onClose: () => void; onUrlChanged: () => void };

export function EditEndpointForm({ endpoint, onClose, onUrlChanged }: Props) {
  const { run, busy, failure } = useAction(editEndpointAction);
  const [initial] = useState(() => toDraft(endpoint));

  function save(draft: EndpointDraft) {
    const changed = <Key extends keyof EndpointDraft>(key: Key) =>
      JSON.stringify(draft[key]) === JSON.stringify(initial[key]) ? undefined : draft[key];
    const changes = {
      url: changed("url"),
      description: changed("description"),
      eventTypes: changed("eventTypes"),
      payload: changed("payload"),
    };
    return run({ endpointId: endpoint.id, ...changes }, ({ urlChanged }) => {
      onClose();
      if (urlChanged) onUrlChanged();
    });
  }

  return (
    <EndpointForm
      title="Edit the endpoint"
      submit="Save"
      urlHint="A new address is sent a test straight away, and gets the waiting events too."
      {...{ initial, busy, failure, onClose }}
      onSubmit={save}
    />
  );
}
