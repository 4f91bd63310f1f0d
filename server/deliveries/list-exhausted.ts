import { isPending } from "@/domain/delivery-state";
import type { Context } from "@/server/context";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { findDeliveriesOfEvents } from "@/server/mirror/find-deliveries-of-events";
import { toDeliveryRow } from "./delivery-row";

/**
 * Events that the endpoint never accepted and nobody dismissed, oldest first. Each comes once, as
 * its latest exhausted delivery, which holds the receiver's last word on it.
 */
export async function listExhausted({ db }: Context, endpoint: Endpoint, limit = Infinity) {
  if (endpoint.exhaustedCount === 0) return [];
  // A delivery takes days to exhaust, so an endpoint has few.
  const all = await db.delivery.findMany({
    where: { endpointId: endpoint.id, state: "exhausted", dismissal: null },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const exhausted = [...new Map(all.map((row) => [row.eventId, row])).values()].slice(0, limit);
  const repeats = await findDeliveriesOfEvents(db, endpoint.id, exhausted);
  const queued = new Set(repeats.filter((row) => isPending(row.state)).map((row) => row.eventId));
  return exhausted.map((delivery) => ({
    ...toDeliveryRow(delivery, endpoint),
    queuedAgain: queued.has(delivery.eventId),
  }));
}
