import { HOUR, MINUTE } from "./time";

/** The wait after each failed attempt, from Sursa's guide. */
export const retryWaits = [
  MINUTE,
  5 * MINUTE,
  30 * MINUTE,
  2 * HOUR,
  5 * HOUR,
  10 * HOUR,
  24 * HOUR,
  24 * HOUR,
] as const;

export const MAX_ATTEMPTS = retryWaits.length + 1;
export const FAILURES_THAT_PAUSE = 10;

/** A delivery that Sursa reuses for a redelivery starts its nine attempts over. */
export const attemptsSpent = (attemptCount: number) =>
  attemptCount === 0 ? 0 : ((attemptCount - 1) % MAX_ATTEMPTS) + 1;

/** When the schedule, without its jitter, puts the attempt after a failed one. */
export function scheduledAfter(attemptCount: number, lastAttemptAt: number) {
  const wait = retryWaits[attemptsSpent(attemptCount) - 1];
  return wait === undefined ? null : lastAttemptAt + wait;
}
