import { deliveryName } from "@/domain/delivery";
import { countAttempts, type RedeliveryTicket } from "@/domain/redelivery-outcome";
import { succeed } from "@/domain/result";
import { onEndpoint } from "@/server/endpoints/find-endpoint";
import { writeToSursa } from "@/server/endpoints/write-to-sursa";
import { findDelivery, type DeliveryInput } from "./find-delivery";

/** Queues a finished delivery's event again, or makes the blocker's next attempt fall due now. */
export const redeliver = onEndpoint(async (scope, endpoint, { deliveryId }: DeliveryInput) => {
  const found = await findDelivery(scope, endpoint.id, deliveryId);
  if (!found.ok) return found;
  const { delivery, repeats } = found.value;

  const reply = await writeToSursa(scope, {
    action: "delivery.redeliver",
    detail: `${deliveryName(delivery)}, delivery ${deliveryId}.`,
    on: endpoint,
    call: (sursa) => sursa.redeliver(endpoint.sursaId, deliveryId),
    sighting: (seen, at) =>
      seen && { kind: "deliveries", at, endpointId: endpoint.id, deliveries: [seen] },
  });
  if (!reply.ok && reply.failure.kind !== "unknown") return reply;
  return succeed<RedeliveryTicket>({
    at: reply.at,
    attemptsBefore: countAttempts([delivery, ...repeats]),
    replyLost: !reply.ok,
  });
});
