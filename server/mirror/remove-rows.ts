import type { Transaction } from "@/server/database/database";
import type { Delivery, Event } from "@/server/database/generated/sqlite/client";
import { upsertRows } from "@/server/database/upsert-rows";
import { applyTally } from "@/server/rollups/keep-rollups";
import { Tally } from "@/server/rollups/tally";
import { unindexEvents } from "@/server/search/text-index";
import { findEventsInUse } from "./leave-out-pruned";
import { readAttempts } from "./record-attempts";

// The one way out of the mirror, inside `writeInTurn`. It takes along what follows from the rows.

/** The deliveries are of one endpoint, have ended, and include all those of their events there. */
export async function removeDeliveries(tx: Transaction, deliveries: Delivery[]) {
  if (!deliveries[0]) return;
  const { organizationId, endpointId } = deliveries[0];
  const ids = deliveries.map(({ id }) => id);
  const tally = new Tally();
  for (const delivery of deliveries) tally.addDelivery(delivery, -1);
  for (const attempts of (await readAttempts(tx, ids)).values())
    tally.addAttempts(endpointId, attempts, -1);
  await applyTally(tx, organizationId, tally);
  await tx.delivery.deleteMany({ where: { id: { in: ids } } });

  // Age alone cannot tell an old failure that was pruned from one that sync has yet to see.
  const stones = deliveries
    .filter(({ state, lastAttemptAt }) => state !== "delivered" || lastAttemptAt === null)
    .map(({ sursaId, attemptCount }) => ({ endpointId, sursaId, attemptCount }));
  await upsertRows(tx, "PrunedDelivery", ["endpointId", "sursaId"], stones);

  const where = { id: endpointId };
  const { prunedUntil } = await tx.endpoint.findUniqueOrThrow({ where });
  const exhausted = deliveries.filter(({ state }) => state === "exhausted");
  await tx.endpoint.update({
    where,
    data: {
      prunedUntil: Math.max(prunedUntil ?? 0, ...deliveries.map((row) => row.lastAttemptAt ?? 0)),
      exhaustedCount: { decrement: new Set(exhausted.map((row) => row.eventId)).size },
    },
  });
}

/** Removes those of the events that no delivery refers to, and says how many they were. */
export async function removeUnusedEvents(
  tx: Transaction,
  organizationId: number,
  events: Pick<Event, "id" | "sursaId" | "createdAt">[],
) {
  const inUse = await findEventsInUse(
    tx,
    organizationId,
    events.map(({ sursaId }) => sursaId),
  );
  const unused = events.filter(({ sursaId }) => !inUse.has(sursaId));
  if (unused.length === 0) return 0;
  await unindexEvents(tx, unused);
  await tx.event.deleteMany({ where: { id: { in: unused.map(({ id }) => id) } } });

  const where = { organizationId };
  const { eventsPrunedUntil } = await tx.organizationSync.findUniqueOrThrow({ where });
  await tx.organizationSync.update({
    where,
    data: {
      eventsPrunedUntil: Math.max(eventsPrunedUntil ?? 0, ...unused.map((row) => row.createdAt)),
    },
  });
  return unused.length;
}
