import { createHash } from "node:crypto";
import { DAY, HOUR } from "@/domain/time";
import { reconcile } from "@/receiver/src/reconcile";
import type { Inbox } from "./open-inbox";

// Events can appear in the feed late, and this machine's clock may not agree with Sursa's.
const overlapMs = DAY;

type Feed = { apiKey: string; apiUrl?: string; type?: string };

/** Reconciles now, and an hour after each run ends, until the signal aborts. */
export function reconcileHourly(
  inbox: Inbox,
  feed: Feed,
  signal: AbortSignal,
  report: (line: string) => void,
): void {
  // Another key, address or type is another feed, and is read from its beginning.
  const feedId = createHash("sha256").update(JSON.stringify(feed)).digest("hex");
  let timer: NodeJS.Timeout | undefined;
  signal.addEventListener("abort", () => clearTimeout(timer));

  async function reconcileOnce(): Promise<string> {
    const startedAt = Date.now();
    const last = inbox.reconciledAt(feedId);
    const since = last === undefined ? undefined : new Date(last - overlapMs);
    const { read, stored, unreadable } = await reconcile({ ...feed, store: inbox, since, signal });
    const counts = `Reconciled with the feed: ${read} read, ${stored} new`;
    if (unreadable > 0) return `${counts}, ${unreadable} unreadable.`;
    inbox.noteReconciled(feedId, startedAt);
    return `${counts}.`;
  }

  async function run(): Promise<void> {
    const outcome = await reconcileOnce().catch(
      (error: Error) =>
        `Reconciliation did not finish, and runs again in an hour. ${error.message}`,
    );
    if (signal.aborted) return;
    timer = setTimeout(run, HOUR);
    report(outcome);
  }

  void run();
}
