import type { Transaction } from "@/server/database/database";
import type { Event } from "@/server/database/generated/sqlite/client";
import type { Keyed } from "@/server/lists/keyset";
import type { Change } from "@/server/mirror/change";
import { indexKey, termsOf } from "./index-terms";

/** Rows to a statement, within the 999 values that Prisma allows SQLite. */
const BATCH = 400;

/** Runs `head (row), (row), … tail` for all the rows. */
async function runForRows(tx: Transaction, head: string, rows: unknown[][], tail = "") {
  for (let start = 0; start < rows.length; start += BATCH) {
    const batch = rows.slice(start, start + BATCH);
    const gaps = batch.flatMap((row) => row.map((_, i) => (i === 0 ? "), (" : ", "))).slice(1);
    const strings = [`${head}(`, ...gaps, `)${tail}`];
    await tx.$executeRaw(Object.assign(strings, { raw: strings }), ...batch.flat());
  }
}

/** In key order, as SQLite writes a segment each time that a key is lower than the one before it. */
export const indexRows = (events: Event[]) =>
  events
    .map((event): [bigint, string] => [indexKey(event), termsOf(event)])
    .sort(([a], [b]) => (a < b ? -1 : 1));

function removeKeys(tx: Transaction, keys: bigint[]) {
  const rows = keys.map((key) => [key]);
  return runForRows(tx, 'DELETE FROM "EventText" WHERE rowid IN (', rows, ")");
}

/** Follows the mirror. */
export function indexNewEvents(tx: Transaction, changes: Change[]) {
  const events = changes.flatMap((change) => (change.kind === "event-added" ? change.after : []));
  return runForRows(tx, 'INSERT INTO "EventText" (rowid, words) VALUES ', indexRows(events));
}

/** Goes in the transaction that deletes the events. */
export const unindexEvents = (tx: Transaction, events: Keyed[]) =>
  removeKeys(tx, events.map(indexKey));
