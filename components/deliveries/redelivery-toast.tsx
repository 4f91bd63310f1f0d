import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { useClock } from "@/components/ui/clock";
import { Toast } from "@/components/ui/stage";
import type { DeliveryDetail } from "@/domain/delivery";
import { redeliveryOutcome, type RedeliveryTicket } from "@/domain/redelivery-outcome";
import { deliverySource, type DeliveryRef } from "./delivery-sources";

export function RedeliveryToast(props: { delivery: DeliveryRef; ticket: RedeliveryTicket }) {
  const clock = useClock();
  const outcomeOf = (data: DeliveryDetail | undefined) =>
    data
      ? redeliveryOutcome(props.ticket, data, clock)
      : ({ tone: "working", title: "Checking", text: "" } as const);
  const { data } = useLive(deliverySource(useOrganization().slug, props.delivery), {
    pace: (latest) => (outcomeOf(latest).tone === "working" ? "eager" : "live"),
  });
  return <Toast {...outcomeOf(data)} />;
}
