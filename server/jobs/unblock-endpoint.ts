import { deliveryName, type DeliveryRow } from "@/domain/delivery";
import { SURSA_WEBHOOKS_PAGE } from "@/domain/outcome";
import { PATIENCE } from "@/domain/redelivery-outcome";
import type { Result } from "@/domain/result";
import { testOutcome } from "@/domain/test-outcome";
import { SECOND } from "@/domain/time";
import type { Unblock } from "@/server/database/generated/sqlite/client";
import { retryNow } from "@/server/deliveries/redeliver";
import { resumeEndpoint } from "@/server/endpoints/resume-endpoint";
import { prepareTest } from "@/server/endpoints/send-test";
import type { Scope } from "@/server/scope";
import { attemptSince, failureSince, isHeld, needsResume } from "./endpoint-signs";
import type { Next, PartRun } from "./part-run";

/** Sursa needs a moment to start an attempt, and the receiver then has 10 s. */
export const ATTEMPT_SPAN = 30 * SECOND;

export async function testReceiver(run: PartRun): Promise<Next> {
  const test = await prepareTest(run.errand(), run.row);
  const { tone, text } = testOutcome(await test.run());
  // A test changes nothing, so the next worker can send another.
  if (run.shift.signal.aborted) return "wait";
  if (tone === "good") return run.moveTo("check", { tested: text });
  return run.end("untested", `${text} Nothing else was done.`);
}

/** A stopped endpoint makes no attempts, so a mirror that holds all its failures is current. */
function isCurrent(run: PartRun) {
  const { consecutiveFailures: reported, failureStreak } = run.row;
  const isStill = needsResume(run.endpoint) && !!reported && failureStreak >= reported;
  return run.isReadAfter(run.part.since) || (isStill && run.part.note === null);
}

async function ask(
  run: PartRun,
  unblock: Unblock,
  call: (errand: Scope) => Promise<Result<{ replyLost: boolean }>>,
): Promise<Next> {
  const { part, scope } = run;
  const errand = run.errand((tx) =>
    tx.jobPart.update({
      where: { id: part.id },
      data: { step: "confirm", unblock, replyLost: true, since: scope.now(), note: null },
    }),
  );
  const ticket = await call(errand);
  if (ticket.ok) return run.moveTo("confirm", { replyLost: ticket.value.replyLost });
  const { passing, message } = ticket.failure;
  return passing ? run.moveTo("check", { note: message }) : run.end("stopped", message);
}

function retryBlocker(run: PartRun, head: DeliveryRow) {
  const { blocker } = run.part;
  if (blocker === "leave") {
    return run.end("stopped", `${deliveryName(head)} was left out, and still blocks the queue.`);
  }
  const input = { endpointId: run.endpoint.id, deliveryId: head.id };
  return ask(run, "retry", (errand) =>
    retryNow(errand, { ...input, spendsLast: blocker === "insist" }),
  );
}

/** Notes where the endpoint stands, from a fresh reading, and sets its queue going. */
export async function checkEndpoint(run: PartRun): Promise<Next> {
  if (!isCurrent(run)) return run.awaitReading();
  const { job, part, row, endpoint, scope } = run;
  const { id: endpointId, state, last, head, backlog } = endpoint;
  const newest = await scope.db.delivery.findFirst({
    where: { endpointId: row.id },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    select: { createdAt: true },
  });
  const queued = backlog?.count ?? 0;
  const queueUntil = newest?.createdAt ?? 0;
  const lastAttemptAt = last?.startedAt ?? null;
  await run.save({ checkedAt: scope.now(), lastAttemptAt, queueUntil, queued, waiting: queued });

  if (!isHeld(endpoint)) return run.moveTo("deliver", { unblock: null });
  if (job.kind === "replay") {
    return run.end("stopped", `The endpoint is ${state}. Recover it, then continue.`);
  }
  if (head && !needsResume(endpoint)) return retryBlocker(run, head);
  if (state === "disabled" && part.unblock !== "resume") {
    return run.end("stopped", "The endpoint was disabled after the plan was made.");
  }
  return ask(run, "resume", (errand) => resumeEndpoint(errand, { endpointId }));
}

/** Nothing is redelivered until the endpoint is seen to take deliveries again. */
export async function confirmUnblocked(run: PartRun): Promise<Next> {
  const { part, row, endpoint } = run;
  const failure = failureSince(endpoint, part.lastAttemptAt);
  if (failure) return run.end("stopped", failure);
  const isRunning = !needsResume(endpoint);
  const hasNoQueue = endpoint.head === null && run.isReadAfter(part.since);
  if (isRunning && (attemptSince(endpoint, part.lastAttemptAt) || hasNoQueue)) {
    return run.moveTo("deliver");
  }

  const isStillStopped =
    !isRunning && endpoint.status !== null && row.seenAt > part.since + PATIENCE;
  if (!isStillStopped && !run.isReadAfter(part.since + ATTEMPT_SPAN)) return run.awaitReading();
  const seen = isRunning ? "no new attempt was made" : `the endpoint is still ${endpoint.state}`;
  return run.end(
    "stopped",
    part.replyLost
      ? `Sursa’s reply was lost, and ${seen}. The request was not repeated.`
      : `Sursa accepted the request, but ${seen}. Try it in Sursa, under ${SURSA_WEBHOOKS_PAGE}.`,
  );
}
