import { windowFor } from "@/domain/replay";
import { failureSince, needsResume } from "./endpoint-signs";
import type { Next, PartRun } from "./part-run";
import { sendItem } from "./send-item";
import { settleItems } from "./settle-items";
import { ATTEMPT_SPAN } from "./unblock-endpoint";

/** After this many items in a row with no known outcome, more would only add to them. */
const MOST_UNKNOWN = 3;

async function countProgress(run: PartRun) {
  const { part, row, endpoint } = run;
  const accepted = await run.scope.db.attempt.count({
    where: {
      endpointId: row.id,
      startedAt: { gt: part.lastAttemptAt ?? 0 },
      statusCode: { gte: 200, lt: 300 },
    },
  });
  const waiting = endpoint.backlog?.count ?? 0;
  if (accepted !== part.accepted || waiting !== part.waiting) await run.save({ accepted, waiting });
}

/** Live events keep a busy queue from ever being empty, so only what waited at the start counts. */
function hasDrained({ part, endpoint: { head, last, readAt } }: PartRun) {
  if (head && head.createdAt <= part.queueUntil) return false;
  // Where Sursa does not list what waits, only a pause in its attempts shows the end.
  return part.accepted >= part.queued || (readAt ?? 0) > (last?.startedAt ?? 0) + ATTEMPT_SPAN;
}

async function keepsLosingTrack({ scope, part }: PartRun, before: number) {
  const unknown = await scope.db.jobItem.count({
    where: {
      partId: part.id,
      state: "unknown",
      position: { gte: before - MOST_UNKNOWN },
      // Those from before a person had the job continue are known to them.
      sentAt: { gte: part.checkedAt },
    },
  });
  return unknown >= MOST_UNKNOWN;
}

/** Keeps a window of items queued at Sursa, oldest first, until all are done or one fails. */
export async function deliverItems(run: PartRun): Promise<Next> {
  const { job, part, endpoint, scope } = run;
  const open = await settleItems(run);
  if (job.kind === "recover") await countProgress(run);
  const failure = failureSince(endpoint, part.lastAttemptAt);
  if (failure) return run.end("stopped", failure);
  if (needsResume(endpoint)) return run.end("stopped", `The endpoint is ${endpoint.state}.`);

  // Only what a fresh reading shows of the last batch makes room for the next.
  const isUnsure = open.some(({ state }) => state === "sending");
  const isHeldBack = (open.length > 0 || part.note !== null) && !run.isReadAfter(part.since);
  const room = windowFor(endpoint.last?.durationMs ?? 0) - open.length;
  if (isUnsure || isHeldBack || room <= 0) return run.awaitReading();

  const batch = await scope.db.jobItem.findMany({
    where: { partId: part.id, state: "planned" },
    orderBy: { position: "asc" },
    take: room,
  });
  if (!batch[0]) {
    const isDone = open.length === 0 && (job.kind === "replay" || hasDrained(run));
    return isDone ? run.end("finished") : run.awaitReading();
  }
  if (await keepsLosingTrack(run, batch[0].position)) {
    return run.end("stopped", `The outcome of ${MOST_UNKNOWN} redeliveries in a row is unknown.`);
  }

  if (part.note !== null) await run.save({ note: null });
  for (const item of batch) if (!(await sendItem(run, item))) break;
  await run.save({ since: scope.now() });
  return run.awaitReading();
}
