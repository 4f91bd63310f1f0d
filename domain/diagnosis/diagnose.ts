import { describeUnknownStatus } from "../describe-delivery";
import { isStopped } from "../endpoint-state";
import { SURSA_WEBHOOKS_PAGE } from "../outcome";
import { formatRelative } from "../time";
import type { Answer, Diagnosis, Symptoms } from "./diagnosis";
import { currentRun, describeFailures, describeTest, passed } from "./evidence";
import { flakyReceiver, movingQueue } from "./falling-behind";
import { leftBehind } from "./left-behind";
import { oldSecret } from "./old-secret";
import { poisonEvent } from "./poison-event";
import { readAnswer } from "./read-answer";

function unexplained({ endpoint: { state, status, readAt } }: Symptoms): Diagnosis {
  if (state === "unknown") {
    return {
      cause: "unknown",
      summary: describeUnknownStatus(status),
      evidence: [],
      fix: `See what Sursa says of it, at ${SURSA_WEBHOOKS_PAGE}.`,
    };
  }
  return {
    cause: "unknown",
    summary: state === "blocked" ? "Sursa reports failed attempts." : `Sursa has ${state} it.`,
    evidence: [
      readAt === null
        ? "Its deliveries have not been read yet."
        : "No failed attempt that the console has read explains it.",
    ],
    fix: "Send a test to see what the receiver answers now.",
  };
}

function byLastAnswer(symptoms: Symptoms, last: Answer): Diagnosis {
  const { lastSuccess } = currentRun(symptoms);
  const evidence = [describeFailures(symptoms, last)];
  if (lastSuccess) {
    evidence.push(`The last success was ${formatRelative(lastSuccess.startedAt, symptoms.now)}.`);
  }
  return { ...readAnswer(last), evidence };
}

/** A test is newer news than the last attempt, which may be a day old. The cause stays as it was. */
function withLatestTest(diagnosis: Diagnosis, symptoms: Symptoms, last: Answer): Diagnosis {
  const { tests, endpoint, now } = symptoms;
  const test = tests.at(-1);
  if (!test || test.startedAt < last.startedAt) {
    if (endpoint.state !== "paused") return diagnosis;
    const fix = `${diagnosis.fix} Then recover it, as Sursa has stopped trying.`;
    return { ...diagnosis, fix };
  }
  const evidence = [...diagnosis.evidence, describeTest(test, now)];
  // A test is small, so it passes a body limit that the blocker still does not.
  if (!passed(test) || diagnosis.cause === "too-large") return { ...diagnosis, evidence };
  return {
    cause: diagnosis.cause,
    summary: "The receiver is likely well again, but deliveries have not restarted.",
    evidence,
    fix:
      endpoint.state === "blocked"
        ? "Recover it, so that the queue need not wait for Sursa’s next attempt."
        : "Recover it. Sursa sends nothing until it is resumed.",
  };
}

/** A rule that weighs a pattern goes before the last answer alone. */
function findCause(symptoms: Symptoms): Diagnosis {
  const { state, last } = symptoms.endpoint;
  if (state === "healthy") return leftBehind(symptoms);
  if (state === "catching-up") return flakyReceiver(symptoms) ?? movingQueue(symptoms);
  if (state === "unknown" || !last || passed(last)) return unexplained(symptoms);

  const secret = oldSecret(symptoms, last);
  const pattern =
    state === "blocked" && !secret && (flakyReceiver(symptoms) ?? poisonEvent(symptoms, last));
  return pattern || withLatestTest(secret ?? byLastAnswer(symptoms, last), symptoms, last);
}

/** Why an endpoint is in trouble, what shows it, and what to do. */
export function diagnose(symptoms: Symptoms): Diagnosis {
  const { state, status } = symptoms.endpoint;
  const diagnosis = findCause(symptoms);
  if (status !== null || !isStopped(state)) return diagnosis;
  const estimate = `Sursa does not give its status. By these attempts it is likely ${state}.`;
  return { ...diagnosis, evidence: [...diagnosis.evidence, estimate] };
}
