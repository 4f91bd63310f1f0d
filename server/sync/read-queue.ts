import type { Delivery } from "@/server/database/generated/sqlite/client";
import { findFirstInQueue } from "@/server/mirror/find-first-in-queue";
import type { DeliveryReader } from "./delivery-reader";
import { record } from "./sync-run";
import { continueHistory } from "./walk-history";
import type { Task } from "./walk-list";

const BROKEN =
  "Sursa's paging breaks off before the head of this endpoint's queue, so its state is not known.";
const NOT_UNDERSTOOD =
  "None of this endpoint's deliveries could be read. `sursa-console doctor` shows what differs.";

/**
 * Reads an endpoint's new deliveries and the head of its queue. Only when both are known does the
 * mirror count the endpoint as read.
 */
export async function* readQueue(reader: DeliveryReader): Task {
  const { id: endpointId, deliveriesReadAt } = reader.endpoint;
  const isFirst = deliveriesReadAt === null;
  const newRows = isFirst ? yield* readFirst(reader) : yield* readNew(reader);
  const at = reader.startedAt;
  if (reader.understoodNothing) return reader.save({ trouble: NOT_UNDERSTOOD });
  if (at === null || (newRows === "broken" && !reader.isPastQueue) || !(yield* readHead(reader))) {
    return reader.save({ trouble: BROKEN });
  }

  const isGapless = newRows !== "broken" && reader.skipped.length === 0;
  const inFullSince = isGapless ? (deliveriesReadAt ?? reader.sync.walkStartedAt) : null;
  await record(reader.run, { kind: "queue-read", endpointId, inFullSince, at });
  const hasNewGap = !isGapless && reader.sync.history === "complete";
  await reader.save({
    ...reader.marks,
    trouble: null,
    ...(hasNewGap && { history: "incomplete" }),
  });
}

async function* readFirst(reader: DeliveryReader) {
  // A first reading that a restart cut short goes on where it was, and has newer rows to fetch.
  const { walkCursor, order } = reader.sync;
  if (walkCursor !== null && order === "newestFirst") {
    if ((yield* readNew(reader)) === "broken") return "broken";
    if (reader.isPastQueue) return "stopped";
  }
  return yield* continueHistory(reader, "queue");
}

async function* readNew(reader: DeliveryReader) {
  const { order, stopAtId, startCursor, startAtId } = reader.sync;
  if (order === "oldestFirst" && startCursor !== null) {
    // An offset skips rows once Sursa has pruned older ones. The page's first row shows that.
    let isInPlace = false;
    const end = yield* reader.walk(startCursor, (page) => {
      isInPlace ||= page.cursor === null || page.rows.some((row) => row.id === startAtId);
      if (isInPlace) reader.mark(page);
      return !isInPlace && page.rows.length > 0;
    });
    if (isInPlace) return end;
  }
  return yield* reader.walk(null, (page) => {
    reader.mark(page);
    return reader.sync.order === "newestFirst" && page.rows.some((row) => row.id === stopAtId);
  });
}

/** Follows the front of the mirror's queue up the list, until Sursa confirms it. */
async function* readHead(reader: DeliveryReader): Task<boolean> {
  for (let stale; (stale = await findStaleHead(reader));) {
    if (!(yield* seek(reader, stale))) return !(await findStaleHead(reader));
  }
  return true;
}

async function findStaleHead(reader: DeliveryReader) {
  const { db } = reader.run.context;
  const first = await findFirstInQueue(db, reader.endpoint.id);
  if (!first || !reader.isFresh(first)) return first;
  // A reused delivery's place in the queue is a guess, so it may be the head too.
  const retrying = await db.delivery.findMany({
    where: { endpointId: reader.endpoint.id, state: "retrying" },
  });
  return retrying.find((delivery) => !reader.isFresh(delivery));
}

/** Reads a delivery on the page that last held it, and walks only when it has left that page. */
async function* seek(reader: DeliveryReader, delivery: Delivery): Task<boolean> {
  let isFromStart = false;
  let isOvertaken = false;
  for (let from = delivery.pageCursor; ; from = null) {
    const end = yield* reader.walk(from, ({ rows, cursor }) => {
      isFromStart ||= cursor === null;
      if (rows.some((row) => row.id === delivery.sursaId)) return true;

      // Sursa may list a redelivery that it has accepted only once it has attempted it.
      const later = rows.filter((row) => (row.createdAt ?? Infinity) >= delivery.createdAt);
      isOvertaken ||= later.some((row) => row.attempts.length > 0);
      const isPassed =
        isFromStart && reader.sync.order === "newestFirst" && later.length < rows.length;
      if (!isPassed || isOvertaken || delivery.state !== "waiting") return false;
      reader.trust(delivery);
      return true;
    });
    if (end === "stopped") return !reader.understoodNothing;
    if (!isFromStart && from !== null) continue;
    if (end === "end" || reader.isPastQueue) await giveUpUnlisted(reader);
    return false;
  }
}

async function giveUpUnlisted(reader: DeliveryReader) {
  const at = reader.startedAt;
  if (at === null) return;
  const walked = { kind: "deliveries-walked", endpointId: reader.endpoint.id, at } as const;
  while ((await record(reader.run, walked)).length > 0);
  await reader.save({ walkedAt: at });
}

/**
 * Looks again at the undelivered row that was seen longest ago. Sursa may reuse such a delivery
 * for a redelivery, which then shows nowhere near the new ones.
 */
export async function* recheckUndelivered(reader: DeliveryReader): Task {
  const oldest = await reader.run.context.db.delivery.findFirst({
    where: {
      endpointId: reader.endpoint.id,
      state: { in: ["exhausted", "unknown"] },
      seenAt: { gte: reader.sync.walkedAt },
    },
    orderBy: { seenAt: "asc" },
  });
  if (oldest && !reader.isFresh(oldest)) yield* seek(reader, oldest);
}
