import type { Transaction } from "@/server/database/database";
import type { Event } from "@/server/database/generated/sqlite/client";
import { execute, withRows } from "@/server/database/sql";
import type { Keyed } from "@/server/lists/keyset";
import { addedEventsIn, type Change } from "@/server/mirror/change";
import { indexKey, termsOf } from "./index-terms";

/** In key order, as SQLite writes a segment each time that a key is lower than the one before it. */
export const indexRows = (events: Event[]) =>
  events
    .map((event): [bigint, string] => [indexKey(event), termsOf(event)])
    .sort(([a], [b]) => (a < b ? -1 : 1));

/** Follows the mirror. */
export async function indexNewEvents(tx: Transaction, changes: Change[]) {
  const rows = indexRows(addedEventsIn(changes));
  const head = 'INSERT INTO "EventText" (rowid, words) VALUES ';
  for (const statement of withRows(head, rows)) await execute(tx, statement);
}

/** Goes in the transaction that deletes the events. */
export async function unindexEvents(tx: Transaction, events: Keyed[]) {
  const keys = events.map((event) => [indexKey(event)]);
  const head = 'DELETE FROM "EventText" WHERE rowid IN (';
  for (const statement of withRows(head, keys, ")")) await execute(tx, statement);
}
