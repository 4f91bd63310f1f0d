import type { Transaction } from "@/server/database/database";
import type { Event } from "@/server/database/generated/sqlite/client";
import { upsertRows } from "@/server/database/upsert-rows";
import type { SursaEvent } from "@/server/sursa/sursa-client";
import { type Change, differs } from "./change";

/** An event never changes, so the first sighting of it stands. */
export async function recordEvents(
  tx: Transaction,
  organizationId: number,
  events: SursaEvent[],
): Promise<Change[]> {
  const unseen = new Map(events.map((event) => [event.id, event]));
  const known = await tx.event.findMany({
    where: { organizationId, sursaId: { in: [...unseen.keys()] } },
    select: { sursaId: true },
  });
  for (const { sursaId } of known) unseen.delete(sursaId);
  if (unseen.size === 0) return [];

  const rows = [...unseen.values()]
    .sort((a, b) => a.createdAt - b.createdAt)
    .map(({ id, type, createdAt, objectType, objectId, json }) => {
      return { organizationId, sursaId: id, type, createdAt, objectType, objectId, json };
    });
  const written = await upsertRows(tx, "Event", ["organizationId", "sursaId"], rows, {
    returning: ["id", "sursaId"],
  });
  const ids = new Map(written.map((row) => [row.sursaId, Number(row.id)]));
  const added = rows.map((row) => ({ ...row, id: ids.get(row.sursaId)! }));
  return [
    ...added.map((after) => ({ kind: "event-added" as const, after })),
    ...(await completeDeliveries(tx, organizationId, added)),
  ];
}

/** Gives deliveries that were seen before their event the type and time that Sursa left out. */
async function completeDeliveries(tx: Transaction, organizationId: number, events: Event[]) {
  const byId = new Map(events.map((event) => [event.sursaId, event]));
  const lacking = await tx.delivery.findMany({
    where: {
      eventId: { in: [...byId.keys()] },
      organizationId,
      OR: [{ eventType: null }, { timeEstimated: true }],
    },
  });
  const changes = lacking.flatMap((before) => {
    const event = byId.get(before.eventId)!;
    const after = {
      ...before,
      eventType: before.eventType ?? event.type,
      createdAt: before.timeEstimated ? event.createdAt : before.createdAt,
    };
    return differs(before, after, ["eventType", "createdAt"])
      ? { kind: "delivery-changed" as const, before, after, attempts: null }
      : [];
  });
  await upsertRows(
    tx,
    "Delivery",
    ["id"],
    changes.map((change) => change.after),
  );
  return changes;
}
