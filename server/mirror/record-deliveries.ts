import type { Attempt } from "@/domain/attempt";
import { stateAmong } from "@/domain/delivery-state";
import { groupBy } from "@/domain/group-by";
import type { Transaction } from "@/server/database/database";
import type { Delivery } from "@/server/database/generated/sqlite/client";
import { upsertRows } from "@/server/database/upsert-rows";
import { attemptMasker } from "@/server/endpoints/mask-credentials";
import { type Change, differs } from "./change";
import { deliveryColumns, hasEnded } from "./delivery-columns";
import { findDeliveriesOfEvents } from "./find-deliveries-of-events";
import { readAttempts, replaceAttempts } from "./record-attempts";
import type { SightingOf } from "./sighting";

const compared = [
  "eventType",
  "sequence",
  "status",
  "state",
  "createdAt",
  "timeEstimated",
  "nextAttemptAt",
  "attemptCount",
  "lastAttemptAt",
  "lastCode",
  "lastError",
  "lastDurationMs",
] as const;

/** `attempts` is null for a row that the sighting did not hold, but that it may recover. */
type Draft = { before?: Delivery; row: Omit<Delivery, "id">; attempts: Attempt[] | null };

export async function recordDeliveries(
  tx: Transaction,
  organizationId: number,
  sighting: SightingOf<"deliveries">,
): Promise<Change[]> {
  const drafts = await draftRows(tx, organizationId, sighting);
  const isChanged = ({ before, row }: Draft) => !before || differs(before, row, compared);
  await markSeen(
    tx,
    drafts.filter((draft) => draft.attempts && !isChanged(draft)),
    sighting.at,
  );

  // Lists break ties by our id, so rows are numbered oldest first.
  const changed = drafts
    .filter(isChanged)
    .sort(
      ({ row: a }, { row: b }) =>
        a.createdAt - b.createdAt || (a.sequence ?? 0) - (b.sequence ?? 0),
    );
  const rows = changed.map((draft) => draft.row);
  const written = await upsertRows(tx, "Delivery", ["endpointId", "sursaId"], rows, {
    returning: ["id", "sursaId"],
  });
  const ids = new Map(written.map((row) => [row.sursaId, Number(row.id)]));
  const earlier = await readAttempts(
    tx,
    changed.flatMap(({ before, attempts }) => (attempts && before?.attemptCount ? before.id : [])),
  );

  const changes = changed.map(({ before, row, attempts }) => {
    const after = { ...row, id: ids.get(row.sursaId)! };
    if (!before) return { kind: "delivery-added" as const, after, attempts: attempts ?? [] };
    const both = attempts && { before: earlier.get(before.id) ?? [], after: attempts };
    return { kind: "delivery-changed" as const, before, after, attempts: both };
  });
  await replaceAttempts(tx, changes);
  return changes;
}

/** Every delivery here of the sighting's events, as it should be afterwards. */
async function draftRows(
  tx: Transaction,
  organizationId: number,
  { endpointId, deliveries, page, at }: SightingOf<"deliveries">,
): Promise<Draft[]> {
  const known = await findDeliveriesOfEvents(tx, endpointId, deliveries);
  const events = await findEvents(
    tx,
    organizationId,
    deliveries.filter((delivery) => delivery.eventType === null || delivery.createdAt === null),
  );
  const endedEvents = new Set(known.filter(hasEnded).map((row) => row.eventId));
  const drafts = new Map<string, Draft>(
    known.map((before) => {
      const { id, ...row } = before;
      return [row.sursaId, { before: { id, ...row }, row, attempts: null }];
    }),
  );

  const mask = await attemptMasker(tx, endpointId);
  for (const seen of deliveries) {
    const delivery = { ...seen, attempts: seen.attempts.map(mask) };
    const before = drafts.get(delivery.id)?.before;
    if (before && before.seenAt > at) continue;
    const event = events.get(delivery.eventId);
    const isRedelivery = endedEvents.has(delivery.eventId);
    const columns = deliveryColumns(delivery, { at, before, event, isRedelivery });
    const cursor = page ? page.cursor : (before?.pageCursor ?? null);
    const pageCursor = columns.state === "delivered" ? null : cursor;
    const row = { organizationId, endpointId, ...columns, pageCursor };
    drafts.set(delivery.id, { before, row, attempts: delivery.attempts });
  }

  const rows = [...drafts.values()].map((draft) => draft.row);
  for (const siblings of groupBy(rows, (row) => row.eventId).values()) {
    const states = siblings.map((row) => row.state);
    for (const row of siblings) row.state = stateAmong(row.state, states);
  }
  return [...drafts.values()];
}

async function findEvents(tx: Transaction, organizationId: number, of: { eventId: string }[]) {
  const events =
    of.length === 0
      ? []
      : await tx.event.findMany({
          where: { organizationId, sursaId: { in: of.map((delivery) => delivery.eventId) } },
          select: { sursaId: true, type: true, createdAt: true },
        });
  return new Map(events.map((event) => [event.sursaId, event]));
}

/** Even an unchanged row keeps the time, or a sighting from in between could overwrite it. */
async function markSeen(tx: Transaction, unchanged: Draft[], seenAt: number) {
  for (const [pageCursor, drafts] of groupBy(unchanged, (draft) => draft.row.pageCursor)) {
    const ids = drafts.flatMap((draft) => draft.before?.id ?? []);
    await tx.delivery.updateMany({ where: { id: { in: ids } }, data: { seenAt, pageCursor } });
  }
}

/**
 * A pending delivery that Sursa has stopped listing would block the mirror's queue for ever, so
 * its state becomes unknown. It takes a batch from the front of the queue at a time.
 */
export async function recordUnlisted(
  tx: Transaction,
  { endpointId, at }: SightingOf<"deliveries-walked">,
): Promise<Change[]> {
  const gone = await tx.delivery.findMany({
    where: { endpointId, queuedAt: { not: null }, seenAt: { lt: at } },
    orderBy: { queuedAt: "asc" },
    take: 200,
  });
  const data = {
    status: "no longer listed",
    state: "unknown",
    queuedAt: null,
    nextAttemptAt: null,
    pageCursor: null,
  } as const;
  await tx.delivery.updateMany({ where: { id: { in: gone.map((row) => row.id) } }, data });
  return gone.map((before) => ({
    kind: "delivery-changed",
    before,
    after: { ...before, ...data },
    attempts: null,
  }));
}
