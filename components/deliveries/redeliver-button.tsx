"use client";

import { Redo2 } from "lucide-react";
import { useAction } from "@/components/live/use-action";
import { useLive } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import type { ButtonVariant } from "@/components/ui/button-style";
import { useClock } from "@/components/ui/clock";
import { Toast, useShow } from "@/components/ui/stage";
import { redeliveryOutcome, type RedeliveryTicket } from "@/domain/redelivery-outcome";
import { redeliverAction } from "@/web/actions/deliveries";
import { deliverySource, type DeliveryRef } from "./delivery-sources";

function RedeliveryOutcome({
  delivery,
  ticket,
}: {
  delivery: DeliveryRef;
  ticket: RedeliveryTicket;
}) {
  const clock = useClock();
  const { data } = useLive(deliverySource(useOrganization().slug, delivery), { pace: "eager" });
  if (!data) return <Toast tone="working" title="Checking" text="" />;
  return <Toast {...redeliveryOutcome(ticket, data, clock)} />;
}

export function RedeliverButton({
  delivery,
  variant,
}: {
  delivery: DeliveryRef;
  variant?: ButtonVariant;
}) {
  const { run, busy } = useAction(redeliverAction, "Not redelivered");
  const show = useShow();
  const { endpointId, id } = delivery;
  const follow = (ticket: RedeliveryTicket) =>
    show(
      `redeliver ${endpointId} ${id}`,
      <RedeliveryOutcome delivery={delivery} ticket={ticket} />,
    );
  return (
    <ActionButton
      permission="redeliver"
      variant={variant}
      icon={Redo2}
      busy={busy}
      onClick={() => run({ endpointId, deliveryId: id }, follow)}
    >
      Redeliver
    </ActionButton>
  );
}
