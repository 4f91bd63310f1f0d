"use client";

import { Pencil } from "lucide-react";
import { useState } from "react";
import { ActionButton } from "@/components/shell/action-button";
import { useSyncStatus } from "@/components/shell/sync-status";
import { late } from "@/components/ui/late";
import type { EndpointDetail } from "@/domain/endpoint";
import { SURSA_WEBHOOKS_PAGE } from "@/domain/outcome";
import { useSendTest } from "./send-test";

const EditEndpointForm = late(async () => (await import("./edit-endpoint-form")).EditEndpointForm);

export function EditEndpointButton({ endpoint }: { endpoint: EndpointDetail }) {
  const [open, setOpen] = useState(false);
  const test = useSendTest(endpoint.id);
  const missing = useSyncStatus().missingRoutes.includes("edit-endpoint");
  return (
    <>
      <ActionButton
        permission="manage-endpoints"
        unavailable={
          missing && `This Sursa’s API cannot edit endpoints. Use ${SURSA_WEBHOOKS_PAGE}.`
        }
        icon={Pencil}
        onPointerEnter={EditEndpointForm.preload}
        onClick={() => setOpen(true)}
      >
        Edit
      </ActionButton>
      {open && (
        <EditEndpointForm
          endpoint={endpoint}
          onClose={() => setOpen(false)}
          onUrlChanged={test.send}
        />
      )}
    </>
  );
}
