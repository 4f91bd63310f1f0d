import { isPending } from "@/domain/delivery-state";
import type { Context } from "@/server/context";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { toDeliveryRow } from "./delivery-row";

/** Events that the endpoint never accepted, oldest first, each once however often it failed. */
export async function listExhausted({ db }: Context, endpoint: Endpoint, limit: number) {
  if (endpoint.exhaustedCount === 0) return [];
  const endpointId = endpoint.id;
  const exhausted = await db.delivery.findMany({
    where: { endpointId, state: "exhausted" },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    distinct: "eventId",
    take: limit,
  });
  const repeats = await db.delivery.findMany({
    where: { endpointId, eventId: { in: exhausted.map(({ eventId }) => eventId) } },
    select: { eventId: true, state: true },
  });
  const queued = new Set(repeats.filter(({ state }) => isPending(state)).map(({ eventId }) => eventId));
  return exhausted.map((delivery) => ({
    ...toDeliveryRow(delivery, endpoint),
    queuedAgain: queued.has(delivery.eventId),
  }));
}
