import { answerOf, isSuccess } from "../attempt";
import { counted } from "../count";
import { describeBacklog } from "../describe-endpoint";
import { describeForecast } from "../describe-forecast";
import type { Cause } from "../diagnosis/diagnosis";
import type { EndpointSummary } from "../endpoint";
import { isStopped } from "../endpoint-state";
import type { Incident } from "../incident";
import { formatSpan, HOUR, MINUTE } from "../time";

const FAILURES_THAT_ALERT = 3;
const BEHIND_AFTER = 15 * MINUTE;
const PAUSE_NOTICE = 12 * HOUR;

/** A condition that is worth a message. An exhaustion is an event, so it is kept as a time. */
export type Reason = "failing" | "behind" | "test-failed" | "pause-near" | "paused" | "disabled";

/** An incident as alerting sees it. With no reason, it is too young or too old to speak of. */
export type Trouble = {
  endpointId: string;
  name: string;
  host: string;
  cause: Cause;
  reasons: Reason[];
  /** False when deliveries flow, and only exhausted events are left. */
  stuck: boolean;
  /** When Sursa last gave up on an event that is still undelivered. */
  exhaustedAt: number | null;
  /** Sursa counts failures that the mirror lacks, so the cause may be about to change. */
  unread: boolean;
  /** What follows the name in a subject: "is paused". */
  headline: string;
  text: string;
};

/** What the mirror knows beyond the incident. */
export type QueueFacts = Pick<Trouble, "exhaustedAt" | "unread"> & { headQueuedAt: number | null };

export function describeUndelivered({ backlog, exhaustedCount }: EndpointSummary) {
  const waiting = describeBacklog(backlog) ?? "No events are waiting.";
  return [
    backlog ? waiting : "Its queue has not been read yet.",
    exhaustedCount > 0 &&
      `${counted(exhaustedCount, "event is", "events are")} exhausted: Sursa will not try again by itself.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function headlineOf({ state }: EndpointSummary, reasons: Reason[]) {
  if (isStopped(state)) return `is ${state}`;
  if (reasons.includes("pause-near")) return "is about to be paused";
  if (state === "blocked") return "is blocked";
  return state === "healthy" ? "has exhausted events" : "is falling behind";
}

function describeState({ state, failuresInARow, last }: EndpointSummary) {
  const failures = counted(failuresInARow, "failed attempt");
  const answer = last && !isSuccess(last.statusCode) ? `, the last with ${answerOf(last)}` : "";
  if (state === "blocked") return `Blocked after ${failures} in a row${answer}.`;
  if (state === "paused") return "Sursa has paused it, and sends nothing until it is resumed.";
  return state === "disabled" ? "Sursa has disabled it." : null;
}

/** `knownAt` is the last moment at which the console could see Sursa. */
export function toTrouble(incident: Incident, facts: QueueFacts, knownAt: number): Trouble {
  const { endpoint, host, diagnosis, forecast } = incident;
  const { state, failuresInARow, readAt } = endpoint;
  const { headQueuedAt, exhaustedAt, unread } = facts;
  // Each cycle confirms that a stopped queue still stands. A moving one is known only as last read.
  const seenAt = state === "catching-up" ? (readAt ?? knownAt) : knownAt;
  const age = headQueuedAt === null ? 0 : seenAt - headQueuedAt;
  const nextStep = forecast?.pause.kind === "window" ? forecast.pause : forecast?.exhaustion;

  const holds: [Reason, boolean][] = [
    ["failing", state === "blocked" && failuresInARow >= FAILURES_THAT_ALERT],
    ["behind", state !== "healthy" && age >= BEHIND_AFTER],
    ["pause-near", !!nextStep && nextStep.earliest - knownAt <= PAUSE_NOTICE],
    ["paused", state === "paused"],
    ["disabled", state === "disabled"],
  ];
  const reasons = holds.flatMap(([reason, isSo]) => (isSo ? reason : []));
  const text = [
    describeState(endpoint),
    diagnosis.summary,
    describeUndelivered(endpoint),
    reasons.includes("behind") && `The oldest has waited ${formatSpan(age)}.`,
    // A message has no one reader, so no zone but UTC suits it.
    reasons.includes("pause-near") &&
      forecast &&
      `If this goes on, ${describeForecast(forecast, { now: knownAt, zone: "UTC" })} Times are UTC.`,
    diagnosis.fix,
  ];
  return {
    endpointId: endpoint.id,
    name: endpoint.name,
    host,
    cause: diagnosis.cause,
    reasons,
    stuck: state !== "healthy",
    exhaustedAt,
    unread,
    headline: headlineOf(endpoint, reasons),
    text: text.filter(Boolean).join(" "),
  };
}
