import { FAILURES_THAT_PAUSE } from "./retry-schedule";
import { MINUTE } from "./time";

/** Worst first. `unknown` is a word of Sursa's that we do not know; `checking` is not read yet. */
const endpointStates = [
  "paused",
  "blocked",
  "disabled",
  "unknown",
  "catching-up",
  "checking",
  "healthy",
  "deleted",
] as const;

export type EndpointState = (typeof endpointStates)[number];

type EndpointFacts = {
  deleted: boolean;
  /** Null when Sursa offers no way to read it. */
  status: string | null;
  /** Sursa's own count of failures in a row, where it gives one. */
  reportedFailures: number | null;
  /** Null until the endpoint's deliveries have been read. */
  queue: {
    readAt: number;
    failureStreak: number;
    lastCode: number | null;
    head: { attemptCount: number; createdAt: number } | null;
  } | null;
};

/** A delivery that has waited less than this is simply on its way. */
const BEHIND_AFTER = MINUTE;

/** Sursa sends it nothing until it is resumed. This takes a state, or Sursa's own status. */
export const isStopped = (word: string) => word === "paused" || word === "disabled";

function statusFromAttempts({ queue }: EndpointFacts) {
  if (queue?.lastCode === 410) return "disabled";
  return queue && queue.failureStreak >= FAILURES_THAT_PAUSE ? "paused" : "active";
}

export function endpointState(facts: EndpointFacts): EndpointState {
  if (facts.deleted) return "deleted";
  const status = facts.status ?? statusFromAttempts(facts);
  if (isStopped(status)) return status;
  if (status !== "active") return "unknown";

  const { queue, reportedFailures } = facts;
  if (reportedFailures) return "blocked";
  if (!queue) return "checking";
  const { head } = queue;
  // The count and the attempts are read at different moments, so either one is enough to say so.
  if (head && head.attemptCount > 0) return "blocked";
  if (reportedFailures === null && queue.failureStreak > 0) return "blocked";
  return head && queue.readAt - head.createdAt > BEHIND_AFTER ? "catching-up" : "healthy";
}

type Ranked = { state: EndpointState; exhaustedCount: number; retired: object | null };

/** Lower is worse. A healthy endpoint that left an event undelivered still wants attention. */
export function severity({ state, exhaustedCount, retired }: Ranked) {
  if (retired) return endpointStates.indexOf("healthy") + 0.5;
  return state === "healthy" && exhaustedCount > 0
    ? endpointStates.indexOf("checking") - 0.5
    : endpointStates.indexOf(state);
}

export const needsAttention = (endpoint: Ranked) =>
  severity(endpoint) < endpointStates.indexOf("checking");
