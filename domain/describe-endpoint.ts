import { answerOf } from "./attempt";
import { counted, formatCount } from "./count";
import { deliveryName, type DeliveryRow } from "./delivery";
import { describeUnknownStatus } from "./describe-delivery";
import type { Backlog, EndpointSummary } from "./endpoint";
import { attemptsSpent, FAILURES_THAT_PAUSE, MAX_ATTEMPTS } from "./retry-schedule";
import { formatMoment, formatSpan, type Clock } from "./time";

export const formatBacklog = ({ count, basis }: Backlog) =>
  `${basis === "estimated" ? "about " : ""}${formatCount(count)}${basis === "at-least" ? "+" : ""}`;

export function describeBacklog(backlog: Backlog | null) {
  if (!backlog?.count) return null;
  const amount = formatBacklog(backlog).replace("about", "About");
  return `${amount} ${backlog.count === 1 ? "event is" : "events are"} waiting.`;
}

export function describeNextAttempt({ nextAttempt }: DeliveryRow, clock: Clock) {
  if (!nextAttempt) return null;
  if (nextAttempt.at <= clock.now) return "The next attempt is due now.";
  const moment = formatMoment(nextAttempt.at, clock);
  return nextAttempt.estimated ? `Next attempt about ${moment}.` : `Next attempt ${moment}.`;
}

function blockedReason({ head, last, failingSince, failuresInARow }: EndpointSummary, now: number) {
  const blocked = failingSince ? `Blocked for ${formatSpan(now - failingSince)}` : "Blocked";
  if (head?.last) {
    const attempt = `attempt ${attemptsSpent(head.attemptCount)} of ${MAX_ATTEMPTS}`;
    return `${blocked} by ${deliveryName(head)}: ${answerOf(head.last)} on ${attempt}.`;
  }
  const failures = counted(failuresInARow, "failed attempt");
  return `${blocked}: ${failures} in a row${last && failingSince ? `, the last with ${answerOf(last)}` : ""}.`;
}

/** Why the endpoint is in its state, in one sentence. */
export function describeReason(endpoint: EndpointSummary, { now }: Clock) {
  const { state, status, last, head, exhaustedCount, failuresInARow } = endpoint;
  const likely = (word: string) => (status === null ? `Likely ${word.toLowerCase()}` : word);
  switch (state) {
    case "paused":
      return last && failuresInARow >= FAILURES_THAT_PAUSE
        ? `${likely("Paused")} after ${failuresInARow} failed attempts in a row, the last with ${answerOf(last)}.`
        : "Paused by Sursa.";
    case "disabled":
      if (endpoint.retired) return `Retired by ${endpoint.retired.by}: “${endpoint.retired.note}”`;
      return last?.statusCode === 410
        ? `${likely("Disabled")} because the receiver answered 410 Gone. New events are not queued for it.`
        : "Disabled at Sursa. New events are not queued for it.";
    case "blocked":
      return blockedReason(endpoint, now);
    case "catching-up":
      return `Working through its queue, ${formatSpan(now - (head?.createdAt ?? now))} behind.`;
    case "unknown":
      return describeUnknownStatus(status);
    case "checking":
      return "Its deliveries have not been read yet.";
    case "deleted":
      return "Deleted at Sursa. Its history stays readable here.";
    case "healthy":
      if (exhaustedCount > 0)
        return `Sursa gave up on ${counted(exhaustedCount, "earlier event")}.`;
      return last ? "Delivering normally." : "No deliveries yet.";
  }
}

/** The reason, the backlog and what happens next. */
export function describeEndpoint(endpoint: EndpointSummary, clock: Clock) {
  const { state, head, backlog } = endpoint;
  return [
    describeReason(endpoint, clock),
    state !== "deleted" && describeBacklog(backlog),
    state === "blocked" && head && describeNextAttempt(head, clock),
  ]
    .filter(Boolean)
    .join(" ");
}
