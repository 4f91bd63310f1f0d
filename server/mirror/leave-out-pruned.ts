import { deliveryState } from "@/domain/delivery-state";
import type { Transaction } from "@/server/database/database";
import type { SursaDelivery, SursaEvent } from "@/server/sursa/sursa-client";
import { findDeliveriesOfEvents } from "./find-deliveries-of-events";
import type { SightingOf } from "./sighting";

// Sursa may still list what retention has pruned. These keep it from coming back.

export async function withoutPrunedDeliveries(tx: Transaction, sighting: SightingOf<"deliveries">) {
  const { endpointId, deliveries } = sighting;
  const { prunedUntil } = await tx.endpoint.findUniqueOrThrow({
    where: { id: endpointId },
    select: { prunedUntil: true },
  });
  if (prunedUntil === null) return sighting;

  const stones = await tx.prunedDelivery.findMany({
    where: { endpointId, sursaId: { in: deliveries.map(({ id }) => id) } },
  });
  const attemptsWhenPruned = new Map(stones.map((stone) => [stone.sursaId, stone.attemptCount]));
  const wasPruned = (delivery: SursaDelivery) => {
    const { id, attempts } = delivery;
    const state = deliveryState(delivery);
    if (state !== "delivered" && state !== "exhausted") return false;
    if (attemptsWhenPruned.get(id) === attempts.length) return true;
    return state === "delivered" && (attempts.at(-1)?.startedAt ?? Infinity) <= prunedUntil;
  };
  const old = deliveries.filter(wasPruned);
  if (old.length === 0) return sighting;

  // An old success is still wanted where, without it, its event would count as lost.
  const known = await findDeliveriesOfEvents(tx, endpointId, old);
  const knownIds = new Set(known.map((row) => row.sursaId));
  const lost = [
    ...known.filter((row) => row.state === "exhausted"),
    ...deliveries.filter((row) => deliveryState(row) === "exhausted" && !wasPruned(row)),
  ];
  const lostEvents = new Set(lost.map((row) => row.eventId));
  const isWanted = (row: SursaDelivery) =>
    !wasPruned(row) ||
    knownIds.has(row.id) ||
    (deliveryState(row) === "delivered" && lostEvents.has(row.eventId));
  return { ...sighting, deliveries: deliveries.filter(isWanted) };
}

/** Which of these events have a delivery in the mirror. */
export async function findEventsInUse(tx: Transaction, organizationId: number, sursaIds: string[]) {
  const rows = await tx.delivery.groupBy({
    by: "eventId",
    where: { organizationId, eventId: { in: sursaIds } },
  });
  return new Set(rows.map((row) => row.eventId));
}

export async function withoutPrunedEvents(
  tx: Transaction,
  organizationId: number,
  events: SursaEvent[],
) {
  const { eventsPrunedUntil } = await tx.organizationSync.findUniqueOrThrow({
    where: { organizationId },
    select: { eventsPrunedUntil: true },
  });
  const isOld = (event: SursaEvent) => event.createdAt <= (eventsPrunedUntil ?? -Infinity);
  const oldIds = events.filter(isOld).map(({ id }) => id);
  if (oldIds.length === 0) return events;
  const inUse = await findEventsInUse(tx, organizationId, oldIds);
  return events.filter((event) => !isOld(event) || inUse.has(event.id));
}
