"use client";

import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { ConfirmDialog } from "@/components/ui/late-confirm-dialog";
import { Toast, useShow } from "@/components/ui/stage";
import { counted } from "@/domain/count";
import type { Span } from "@/domain/span";
import { dismissNeverSentAction } from "@/web/actions/reconciliation";

type Offer = { period: Span; count: number };

/** Lets go of the never-sent events of a period, as it stood when the button was pressed. */
export function DismissButton({ endpointId, ...current }: Offer & { endpointId: string }) {
  const [offer, setOffer] = useState<Offer | null>(null);
  const { run, busy, failure } = useAction(dismissNeverSentAction);
  const show = useShow();
  function done(count: number) {
    setOffer(null);
    const title = `Dismissed ${counted(count, "never-sent event")}`;
    show("dismiss-never-sent", <Toast tone="good" title={title} text="" />);
  }
  return (
    <>
      <ActionButton permission="triage" onClick={() => setOffer(current)}>
        Dismiss
      </ActionButton>
      {offer && (
        <ConfirmDialog
          title={`Dismiss ${counted(offer.count, "never-sent event")}?`}
          description="The console keeps such events past its retention, since after 30 days it has the only copy. Once dismissed, they are pruned like any other. Download them first if the receiver still needs them."
          confirm="Dismiss"
          busy={busy}
          error={failure?.message}
          onConfirm={() => run({ endpointId, ...offer.period }, done)}
          onClose={() => setOffer(null)}
        />
      )}
    </>
  );
}
