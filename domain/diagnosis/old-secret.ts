import { formatRelative, MINUTE } from "../time";
import type { Answer, Diagnosis, Symptoms } from "./diagnosis";
import { currentRun, describeFailures } from "./evidence";
import { readAnswer } from "./read-answer";

/** An overlap that was cut short is seen to have ended only by the next sync. */
const NOTICED_WITHIN = 2 * MINUTE;

const isUnauthorized = (answer: Answer) => readAnswer(answer).cause === "unauthorized";

/** Refusals that began with the first attempt after an overlap ended, however much later it came. */
export function oldSecret(symptoms: Symptoms, last: Answer): Diagnosis | null {
  const { lastSuccess, failures } = currentRun(symptoms);
  const first = failures[0];
  if (!first || !isUnauthorized(first) || !isUnauthorized(last)) return null;
  const end = symptoms.overlapEnds.findLast(
    (at) => at >= (lastSuccess?.startedAt ?? 0) && at <= first.startedAt + NOTICED_WITHIN,
  );
  if (end === undefined) return null;
  return {
    cause: "old-secret",
    summary: "The receiver likely still has the old secret.",
    evidence: [
      `The previous secret stopped working ${formatRelative(end, symptoms.now)}, and the failures began with the next attempt.`,
      describeFailures(symptoms, last),
    ],
    fix: "Give the receiver the secret from the last rotation. If nobody has it, rotate again and deploy the new one straight away.",
  };
}
