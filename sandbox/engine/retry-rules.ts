import type { Random } from "../random";
import { DAY, HOUR, MINUTE, SECOND } from "../time";

// Taken from Sursa's guide, and on purpose not from the console, which is checked against this.
export const ATTEMPT_TIMEOUT = 10 * SECOND;
const WAITS = [MINUTE, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, DAY, DAY];
const JITTER = 0.2;
const RETRY_AFTER_CAP = DAY;
const FAILURES_TO_PAUSE = 10;

/** What came of one request to a receiver. */
export type Answer = { status: number; body: string; retryAfter?: string } | { error: string };

type EndedAttempt = { number: number; failuresBefore: number; endedAt: number; answer: Answer };

type Verdict = {
  delivery: "pending" | "succeeded" | "exhausted";
  endpoint: "active" | "paused" | "disabled";
  failures: number;
  /** When the endpoint may be sent its next request, be it a retry or the next delivery. */
  dueAt: number;
};

export function judgeAttempt(attempt: EndedAttempt, random: Pick<Random, "fraction">): Verdict {
  const { number, failuresBefore, endedAt, answer } = attempt;
  const status = "status" in answer ? answer.status : 0;
  if (status >= 200 && status < 300) {
    return { delivery: "succeeded", endpoint: "active", failures: 0, dueAt: endedAt };
  }

  const failures = failuresBefore + 1;
  const endpoint =
    status === 410 ? "disabled" : failures >= FAILURES_TO_PAUSE ? "paused" : "active";
  const wait = WAITS[number - 1];
  if (wait === undefined) return { delivery: "exhausted", endpoint, failures, dueAt: endedAt };

  const varied = Math.round(wait * (1 + JITTER * (2 * random.fraction() - 1)));
  const asked = Math.min(askedWait(answer, endedAt), RETRY_AFTER_CAP);
  return { delivery: "pending", endpoint, failures, dueAt: endedAt + Math.max(varied, asked) };
}

function askedWait(answer: Answer, now: number) {
  if ("error" in answer || ![429, 503].includes(answer.status) || !answer.retryAfter) return 0;
  if (/^\d+$/.test(answer.retryAfter)) return Number(answer.retryAfter) * SECOND;
  return Date.parse(answer.retryAfter) - now || 0;
}
