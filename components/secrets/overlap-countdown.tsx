"use client";

import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { useClock } from "@/components/ui/clock";
import { ConfirmDialog } from "@/components/ui/late-confirm-dialog";
import { Toast, useShow } from "@/components/ui/stage";
import { formatCountdown, formatMoment } from "@/domain/time";
import { revokePreviousSecretAction } from "@/web/actions/endpoints";

type Props = { endpointId: string; overlap: { endsAt: number; estimated: boolean } };

export function OverlapCountdown({ endpointId, overlap }: Props) {
  const clock = useClock();
  const show = useShow();
  const [asking, setAsking] = useState(false);
  const { run, busy, failure } = useAction(revokePreviousSecretAction);

  function revoked() {
    setAsking(false);
    const text = "Sursa signs with the new one alone. Remove the old one from the receiver too.";
    show(`revoke ${endpointId}`, <Toast tone="good" title="Previous secret revoked" text={text} />);
  }

  return (
    <div className="space-y-2 rounded-md bg-accent-soft p-3 text-sm">
      <p>
        Two secrets are valid. The previous one stops in {overlap.estimated && "about "}
        <strong role="timer" className="font-semibold tabular-nums">
          {formatCountdown(overlap.endsAt - clock.now)}
        </strong>{" "}
        ({formatMoment(overlap.endsAt, clock)}).
      </p>
      <ActionButton permission="manage-secrets" onClick={() => setAsking(true)}>
        Revoke previous secret
      </ActionButton>
      {asking && (
        <ConfirmDialog
          title="Revoke the previous secret now?"
          description="A receiver that has only the previous secret will refuse every delivery until it gets the new one."
          confirm="Revoke previous secret"
          busy={busy}
          error={failure?.message}
          onConfirm={() => run({ endpointId }, revoked)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}
