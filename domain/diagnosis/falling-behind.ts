import { counted, formatCount } from "../count";
import { formatDuration, formatSpan, HOUR, SECOND } from "../time";
import type { Diagnosis, Symptoms } from "./diagnosis";
import { currentRun, passed, quoteAnswer } from "./evidence";

/** More failures in a row than this are an outage, even at a flaky receiver. */
const LONGEST_STUMBLE = 3;
const STUMBLES_THAT_ARE_A_HABIT = 3;
const SLOW_FROM = SECOND;
const LATEST_ANSWERS = 10;

const describeLag = ({ endpoint: { head }, now }: Symptoms) =>
  head ? [`The oldest waiting event is ${formatSpan(now - head.createdAt)} old.`] : [];

/** Short runs of failures, on different events, with successes between them. */
export function flakyReceiver(symptoms: Symptoms): Diagnosis | null {
  const { attempts } = symptoms;
  if (currentRun(symptoms).failures.length > LONGEST_STUMBLE) return null;
  const failures = attempts.filter((attempt) => !passed(attempt));
  const stumbles = [...new Set(failures.map(({ eventId }) => eventId))].filter(
    (id) => failures.filter(({ eventId }) => eventId === id).length <= LONGEST_STUMBLE,
  );
  const last = failures.at(-1);
  if (!last || stumbles.length < STUMBLES_THAT_ARE_A_HABIT) return null;
  return {
    cause: "flaky",
    summary: "The receiver is likely flaky: it fails now and then, and falls behind.",
    evidence: [
      `${failures.length} of the last ${attempts.length} attempts failed, the latest with ${quoteAnswer(last)}, and retries got through.`,
      ...describeLag(symptoms),
    ],
    fix: "Look for what fails only sometimes, such as one bad instance or a full connection pool. Each failure holds up the whole queue for a minute or more.",
  };
}

/** A queue that moves: held back by the receiver's pace, or just long. */
export function movingQueue(symptoms: Symptoms): Diagnosis {
  const durations = symptoms.attempts
    .filter(passed)
    .slice(-LATEST_ANSWERS)
    .flatMap(({ durationMs }) => durationMs ?? [])
    .sort((a, b) => a - b);
  const median = durations[Math.floor(durations.length / 2)] ?? 0;
  if (median < SLOW_FROM) {
    return {
      cause: "draining",
      summary: "Sursa is working through a backlog.",
      evidence: describeLag(symptoms),
      fix: "Nothing, as long as the number waiting keeps falling.",
    };
  }
  return {
    cause: "slow",
    summary: "The receiver is likely too slow to keep up.",
    evidence: [
      `It took ${formatDuration(median)} to answer, by the median of its last ${counted(durations.length, "success", "successes")}. Sursa sends one at a time, so that allows about ${formatCount(Math.round(HOUR / median))} an hour.`,
      ...describeLag(symptoms),
    ],
    fix: "Have it store the event, answer 2xx, and do the work afterwards.",
  };
}
