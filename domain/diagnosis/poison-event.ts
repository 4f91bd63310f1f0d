import { counted } from "../count";
import type { Answer, Cause, Diagnosis, Symptoms } from "./diagnosis";
import { currentRun, describeFailures, describeTest, passed } from "./evidence";
import { readAnswer } from "./read-answer";

/** What an event's content can bring about. A 413 is left out, as it names its own cure. */
const eventCanCause: Cause[] = ["rejected", "unauthorized", "server-error", "timeout", "no-answer"];

export const UNPROCESSABLE = 422;

export const mayBeTheEvent = (answer: Answer) => eventCanCause.includes(readAnswer(answer).cause);

/** What shows that the receiver works while this event fails, or null. */
function signOfHealth(symptoms: Symptoms, last: Answer, eventId: string) {
  const { attempts, tests, now } = symptoms;
  const test = tests.at(-1);
  if (test && !passed(test)) return null;

  // A test that passed only after the last failure may just as well mean that the outage is over.
  const passing = tests.slice(tests.findLastIndex((each) => !passed(each)) + 1);
  const between = passing.findLast(({ startedAt }) => startedAt < last.startedAt);
  if (between) return `${describeTest(between, now)} The event failed both before and after it.`;

  const firstFailure = attempts.findIndex((each) => each.eventId === eventId && !passed(each));
  const others = attempts.slice(firstFailure).filter((a) => a.eventId !== eventId && passed(a));
  if (others.length > 0) {
    return `The receiver has accepted ${counted(others.length, "other event")} since this one first failed.`;
  }

  if (last.statusCode !== UNPROCESSABLE) return null;
  if (test) return describeTest(test, now);
  return currentRun(symptoms).lastSuccess
    ? "A 422 refuses the content, and the event before was accepted. A test that passes would confirm it."
    : null;
}

/** One event fails again and again at a receiver that takes others. */
export function poisonEvent(symptoms: Symptoms, last: Answer): Diagnosis | null {
  const [eventId, ...otherEvents] = new Set(currentRun(symptoms).failures.map((a) => a.eventId));
  if (eventId === undefined || otherEvents.length > 0 || !mayBeTheEvent(last)) return null;
  const sign = signOfHealth(symptoms, last, eventId);
  if (!sign) return null;
  return {
    cause: "poison",
    summary: "Likely one event that the receiver cannot handle.",
    evidence: [describeFailures(symptoms, last), sign],
    fix: "Have the receiver answer 2xx for this event, even if it only sets it aside. Sursa cannot skip it, and sending it again unchanged will not help.",
  };
}
