import type { Context } from "@/server/context";

function inOrderOf<Row extends { id: number }>(ids: number[], rows: Row[]) {
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

// Sought by id alone, or SQLite would prefer an index of the whole organization.
const withIds = (ids: number[]) => ({ id: { in: ids } });

/** The events that still exist, in the order of our ids for them. */
export const loadEvents = async ({ db }: Context, ids: number[]) =>
  inOrderOf(ids, await db.event.findMany({ where: withIds(ids) }));

/** The same without their payloads. */
export const loadEventHeads = async ({ db }: Context, ids: number[]) =>
  inOrderOf(ids, await db.event.findMany({ where: withIds(ids), omit: { json: true } }));
