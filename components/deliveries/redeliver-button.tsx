"use client";

import { Redo2, RotateCw } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import type { ButtonVariant } from "@/components/ui/button-style";
import { late } from "@/components/ui/late";
import { ConfirmDialog } from "@/components/ui/late-confirm-dialog";
import { useShow } from "@/components/ui/stage";
import { attemptsLeft, lastAttemptCaution, type Cautioned } from "@/domain/caution";
import { counted } from "@/domain/count";
import { deliveryName, type DeliveryRow } from "@/domain/delivery";
import type { RedeliveryTicket } from "@/domain/redelivery-outcome";
import { redeliverAction, retryNowAction } from "@/web/actions/deliveries";

const RedeliveryToast = late(async () => (await import("./redelivery-toast")).RedeliveryToast);

function useFollow({ endpointId, id }: DeliveryRow) {
  const show = useShow();
  return (ticket: RedeliveryTicket) =>
    show(
      `redeliver ${endpointId} ${id}`,
      <RedeliveryToast delivery={{ endpointId, id }} ticket={ticket} />,
    );
}

type Props = {
  name: "Redeliver" | "Retry now";
  delivery: DeliveryRow;
  /** What could stall the endpoint, which is worth a second click. */
  risk: string | undefined;
  busy: boolean;
  variant?: ButtonVariant;
  onSend: () => Promise<void>;
};

function SendButton({ name, delivery, risk, busy, variant, onSend }: Props) {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <ActionButton
        permission="redeliver"
        variant={variant}
        icon={name === "Redeliver" ? Redo2 : RotateCw}
        busy={busy}
        onClick={risk ? () => setAsking(true) : onSend}
      >
        {name}
      </ActionButton>
      {isAsking && (
        <ConfirmDialog
          title={`Send ${deliveryName(delivery)} again?`}
          description={risk}
          confirm={name}
          busy={busy}
          onConfirm={() => onSend().then(() => setAsking(false))}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function RedeliverButton(props: { delivery: Cautioned; variant?: ButtonVariant }) {
  const { endpointId, id: deliveryId, cautions } = props.delivery;
  const { run, busy } = useAction(redeliverAction, "Not redelivered");
  const follow = useFollow(props.delivery);
  return (
    <SendButton
      {...props}
      name="Redeliver"
      risk={cautions.find(({ kind }) => kind === "poison")?.text}
      busy={busy}
      onSend={() => run({ endpointId, deliveryId }, follow)}
    />
  );
}

/** For the blocker of an endpoint that Sursa is still attempting. */
export function RetryNowButton({ delivery }: { delivery: DeliveryRow }) {
  const { run, busy } = useAction(retryNowAction, "Not retried");
  const follow = useFollow(delivery);
  const left = attemptsLeft(delivery);
  const input = {
    endpointId: delivery.endpointId,
    deliveryId: delivery.id,
    spendsLast: left === 1,
  };
  // With none left, it is a reused delivery that waits its turn.
  if (delivery.state !== "retrying" || left === 0) return null;
  return (
    <span className="inline-flex items-center gap-2">
      <span className="text-sm whitespace-nowrap text-muted">{counted(left, "attempt")} left</span>
      <SendButton
        name="Retry now"
        delivery={delivery}
        risk={left === 1 ? lastAttemptCaution.text : undefined}
        busy={busy}
        onSend={() => run(input, follow)}
      />
    </span>
  );
}
