import { z } from "zod";
import { attemptsLeft, lastAttemptCaution } from "@/domain/caution";
import { deliveryName } from "@/domain/delivery";
import { isPending } from "@/domain/delivery-state";
import { countAttempts, type RedeliveryTicket } from "@/domain/redelivery-outcome";
import { fail, succeed, type Result } from "@/domain/result";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";
import { onEndpoint } from "@/server/endpoints/find-endpoint";
import { writeToSursa } from "@/server/endpoints/write-to-sursa";
import type { Scope } from "@/server/scope";
import { deliveryInput, findDelivery, type DeliveryInput } from "./find-delivery";

async function askSursa(
  scope: Scope,
  endpoint: Endpoint,
  action: "delivery.redeliver" | "delivery.retry",
  { delivery, repeats }: { delivery: Delivery; repeats: Delivery[] },
): Promise<Result<RedeliveryTicket>> {
  const reply = await writeToSursa(scope, {
    action,
    detail: `${deliveryName(delivery)}, delivery ${delivery.sursaId}.`,
    on: endpoint,
    call: (sursa) => sursa.redeliver(endpoint.sursaId, delivery.sursaId),
    sighting: (seen, at) =>
      seen && { kind: "deliveries", at, endpointId: endpoint.id, deliveries: [seen] },
  });
  if (!reply.ok && reply.failure.kind !== "unknown") return reply;
  return succeed({
    at: reply.at,
    attemptsBefore: countAttempts([delivery, ...repeats]),
    replyLost: !reply.ok,
  });
}

// One call at Sursa does both of these, by the delivery's state. A page can be out of date, so each
// checks that the call would still do what its button said.

/** Queues a finished delivery's event again. */
export const redeliver = onEndpoint(async (scope, endpoint, { deliveryId }: DeliveryInput) => {
  const found = await findDelivery(scope, endpoint.id, deliveryId);
  if (!found.ok) return found;
  const { delivery } = found.value;
  if (isPending(delivery.state)) {
    return fail({ kind: "refused", message: `${deliveryName(delivery)} is still in the queue.` });
  }
  const ticket = await askSursa(scope, endpoint, "delivery.redeliver", found.value);
  // Someone wants the event after all, so another failure must count as trouble.
  if (ticket.ok) await scope.db.dismissal.deleteMany({ where: { deliveryId: delivery.id } });
  return ticket;
});

export const retryNowInput = deliveryInput.extend({ spendsLast: z.boolean() });

/** Makes the blocker's next attempt, one of its nine, fall due now. */
export const retryNow = onEndpoint(
  async (scope, endpoint, { deliveryId, spendsLast }: z.output<typeof retryNowInput>) => {
    const found = await findDelivery(scope, endpoint.id, deliveryId);
    if (!found.ok) return found;
    const { delivery } = found.value;
    if (delivery.state !== "retrying") {
      const message = `${deliveryName(delivery)} is no longer being retried.`;
      return fail({ kind: "refused", message });
    }
    if (attemptsLeft(delivery) === 1 && !spendsLast) {
      return fail({ kind: "refused", message: lastAttemptCaution.text });
    }
    return askSursa(scope, endpoint, "delivery.retry", found.value);
  },
);
