"use client";

import { Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { useSyncStatus } from "@/components/shell/sync-status";
import { ConfirmDialog } from "@/components/ui/late-confirm-dialog";
import { Notice } from "@/components/ui/notice";
import { Toast, useShow } from "@/components/ui/stage";
import { counted } from "@/domain/count";
import { formatBacklog } from "@/domain/describe-endpoint";
import type { EndpointDetail } from "@/domain/endpoint";
import { SURSA_WEBHOOKS_PAGE } from "@/domain/outcome";
import { paths } from "@/domain/paths";
import { deleteEndpointAction } from "@/web/actions/endpoints";

function Undelivered({ endpoint: { backlog, exhaustedCount } }: { endpoint: EndpointDetail }) {
  if (!backlog)
    return (
      <Notice tone="warning">Its queue has not been read yet, so events may be waiting.</Notice>
    );
  const total = backlog.count + exhaustedCount;
  if (total === 0) return <Notice tone="neutral">No undelivered events go with it.</Notice>;
  return (
    <Notice tone="warning">
      {counted(total, "undelivered event goes", "undelivered events go")} with it:{" "}
      {formatBacklog(backlog)} waiting and {exhaustedCount} exhausted. Sursa will never send them.
    </Notice>
  );
}

export function DeleteEndpointButton({ endpoint }: { endpoint: EndpointDetail }) {
  const { slug } = useOrganization();
  const router = useRouter();
  const show = useShow();
  const [open, setOpen] = useState(false);
  const { run, busy, failure } = useAction(deleteEndpointAction);
  const missing = useSyncStatus().missingRoutes.includes("delete-endpoint");

  function leave() {
    show(
      `delete ${endpoint.id}`,
      <Toast tone="good" title="Endpoint deleted" text={endpoint.name} />,
    );
    router.push(paths.endpoints(slug));
  }

  return (
    <>
      <ActionButton
        permission="manage-endpoints"
        unavailable={
          missing && `This Sursa’s API cannot delete endpoints. Use ${SURSA_WEBHOOKS_PAGE}.`
        }
        icon={Trash2}
        onClick={() => setOpen(true)}
      >
        Delete
      </ActionButton>
      {open && (
        <ConfirmDialog
          title={`Delete ${endpoint.name}?`}
          description="Sursa stops sending to it, for good. Its history stays readable here."
          confirm="Delete"
          busy={busy}
          error={failure?.message}
          onConfirm={() => run({ endpointId: endpoint.id }, leave)}
          onClose={() => setOpen(false)}
        >
          <Undelivered endpoint={endpoint} />
        </ConfirmDialog>
      )}
    </>
  );
}
