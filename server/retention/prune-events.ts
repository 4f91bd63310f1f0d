import { keysetBatches } from "@/server/lists/keyset";
import { removeUnusedEvents } from "@/server/mirror/remove-rows";
import { findNeverSent } from "@/server/reconciliation/never-sent";
import { FEED_OVERLAP } from "@/server/sync/read-feed";
import type { Shift } from "@/server/worker/shift";
import { PRUNE_BATCH, pruneBatch } from "./prune-batch";

/** Prunes the events from before `cutoff` that nothing needs any more, and says how many they were. */
export async function pruneEvents(shift: Shift, cutoff: number) {
  const { context } = shift;
  const organizationId = shift.organization.id;
  const sync = await context.db.organizationSync.findUnique({ where: { organizationId } });
  // What is older than a pruned event is kept out of the mirror, so it must all have been read.
  const before = Math.min(cutoff, (sync?.feedReadUntil ?? 0) - FEED_OVERLAP);
  const batches = keysetBatches(
    ({ where, ...slice }) =>
      context.db.event.findMany({
        where: { organizationId, createdAt: { lt: before }, AND: where },
        select: { id: true, sursaId: true, type: true, createdAt: true },
        ...slice,
      }),
    PRUNE_BATCH,
  );
  let count = 0;
  for await (const events of batches) {
    const neverSent = await findNeverSent(context, organizationId, events);
    const others = events.filter(({ id }) => !neverSent.has(id));
    count += await pruneBatch(shift, (tx) => removeUnusedEvents(tx, organizationId, others));
  }
  return count;
}
