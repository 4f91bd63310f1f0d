import { releaseLease, takeLease } from "@/server/worker/lease";
import { openSync } from "../open-sync";

/** Sync with no timers, for a test to drive. Its lease holds until `close`, on any clock. */
export async function driveSync(context, organization) {
  const lease = await takeLease(context, organization.id);
  if (!lease) throw new Error("A worker holds this organization's lease.");
  await context.db.lease.updateMany({ where: lease, data: { expiresAt: Number.MAX_SAFE_INTEGER } });
  const stop = new AbortController();
  const errors = [];
  const log = Object.create(context.log, { error: { value: ({ err }) => errors.push(err) } });
  const sync = openSync({
    context: Object.create(context, { log: { value: log } }),
    organization,
    lease,
    signal: stop.signal,
  });
  const settle = async () => {
    await sync.idle();
    if (errors.length > 0) throw errors.shift();
  };
  return {
    /** One cycle, and every reading that it sets off. */
    cycle: () => sync.runCycle().then(settle),
    attend: () => sync.attend().then(settle),
    /** A cycle whose readings go on in the background. */
    startCycle: sync.runCycle,
    async close() {
      stop.abort();
      await sync.idle();
      await releaseLease(context, lease);
    },
  };
}

/** Reads the feed, the list and every endpoint, so that the mirror holds what Sursa does now. */
export async function syncUntilSettled(context, organization) {
  const sync = await driveSync(context, organization);
  try {
    // A new sync reads every endpoint. The second cycle confirms deletions from a list of pages.
    await sync.cycle();
    await sync.cycle();
  } finally {
    await sync.close();
  }
}
