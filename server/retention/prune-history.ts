import { DAY, HOUR, SECOND } from "@/domain/time";
import { repeat } from "@/server/worker/repeat";
import type { Shift } from "@/server/worker/shift";
import { PRUNE_BATCH, pruneBatch } from "./prune-batch";
import { pruneDeliveries } from "./prune-deliveries";
import { pruneEvents } from "./prune-events";

async function pruneTests(shift: Shift, cutoff: number) {
  for (;;) {
    const old = await shift.context.db.endpointTest.findMany({
      where: { organizationId: shift.organization.id, requestedAt: { lt: cutoff } },
      select: { id: true },
      take: PRUNE_BATCH,
    });
    if (old.length === 0) return;
    const where = { id: { in: old.map(({ id }) => id) } };
    await pruneBatch(shift, (tx) => tx.endpointTest.deleteMany({ where }));
  }
}

/** Removes what is older than `RETENTION_DAYS` and no longer needed, as far as sync has read. */
export async function pruneHistory(shift: Shift) {
  const { db, settings, now, log } = shift.context;
  const cutoff = now() - settings.retentionDays * DAY;
  const endpoints = await db.endpoint.findMany({
    where: { organizationId: shift.organization.id },
    include: { sync: true },
  });

  // What sync has yet to read may be unresolved, or may resolve what it has read.
  let deliveries = 0;
  let allReadUntil = cutoff;
  for (const endpoint of endpoints) {
    const { deletedAt, deliveriesReadAt, sync } = endpoint;
    const readUntil = sync && sync.history !== "reading" ? (deliveriesReadAt ?? 0) : 0;
    const before = deletedAt === null ? Math.min(cutoff, readUntil) : cutoff;
    allReadUntil = Math.min(allReadUntil, before);
    deliveries += await pruneDeliveries(shift, endpoint, before);
  }
  const events = await pruneEvents(shift, allReadUntil);
  await pruneTests(shift, cutoff);
  if (deliveries + events > 0) {
    log.info({ org: shift.organization.slug, deliveries, events }, "Pruned old history.");
  }
  return endpoints.length > 0 && allReadUntil === cutoff ? "done" : "waiting-for-sync";
}

/** Prunes once an hour, and sooner while it waits for sync. */
export function keepPruning(shift: Shift) {
  let dueAt = 0;
  return repeat(shift, 15 * SECOND, async () => {
    if (shift.context.now() < dueAt) return;
    if ((await pruneHistory(shift)) === "done") dueAt = shift.context.now() + HOUR;
  });
}
