import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "@/server/context";

/** Starts `round` every `everyMs`, never two at once, until aborted. An error ends one round only. */
export async function repeat(
  { context, signal }: { context: Context; signal: AbortSignal },
  everyMs: number,
  round: () => Promise<void>,
) {
  let lastError = "";
  while (!signal.aborted) {
    const startedAt = performance.now();
    try {
      await round();
      lastError = "";
    } catch (err) {
      // A database that is down would otherwise fill the log several times a second.
      if (!signal.aborted && String(err) !== lastError) {
        context.log.error({ err }, "The worker met an error, and will try again.");
      }
      lastError = String(err);
    }
    const left = Math.max(0, startedAt + everyMs - performance.now());
    await sleep(left, undefined, { signal }).catch(() => {});
  }
}
