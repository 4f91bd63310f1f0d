import { answerOf, isSuccess } from "./attempt";
import { sumOf } from "./count";
import { deliveryName, type DeliveryDetail, type DeliveryRow } from "./delivery";
import { isPending } from "./delivery-state";
import { describeNextAttempt } from "./describe-endpoint";
import { isStopped } from "./endpoint-state";
import { SURSA_WEBHOOKS_PAGE, type Outcome } from "./outcome";
import { SECOND, type Clock } from "./time";

/**
 * Sursa may make a new delivery or reuse the old one, and its clock is not ours. So a redelivery
 * is followed by counting attempts over all the deliveries of its event.
 */
export type RedeliveryTicket = { at: number; attemptsBefore: number; replyLost: boolean };

/** How long a queue may show nothing new before the request counts as having changed nothing. */
export const PATIENCE = 5 * SECOND;

export const countAttempts = (deliveries: { attemptCount: number }[]) =>
  sumOf(deliveries, ({ attemptCount }) => attemptCount);

const lastAttemptAt = (delivery: DeliveryRow) => delivery.last?.startedAt ?? 0;

function whyQueued({ endpointState, state }: DeliveryDetail) {
  if (isStopped(endpointState)) {
    return `The endpoint is ${endpointState}, so it goes out after a Resume.`;
  }
  if (state === "retrying") return "Its next attempt is due now.";
  return endpointState === "blocked"
    ? "It goes out in its turn, and the endpoint is blocked."
    : "It goes out in its turn.";
}

type Fate =
  | { kind: "accepted" | "failed"; delivery: DeliveryRow; answer: string }
  | { kind: "queued" | "unseen" };

/** What the deliveries of one event at one endpoint show of a redelivery. */
export function redeliveryFate(attemptsBefore: number, all: DeliveryRow[], now: number): Fate {
  const latest = all.toSorted((a, b) => lastAttemptAt(a) - lastAttemptAt(b)).at(-1);
  if (latest?.last && countAttempts(all) > attemptsBefore) {
    const kind = isSuccess(latest.last.statusCode) ? "accepted" : "failed";
    return { kind, delivery: latest, answer: answerOf(latest.last) };
  }
  const isDue = (row: DeliveryRow) => (row.nextAttempt?.at ?? 0) <= now + PATIENCE;
  return { kind: all.some((row) => isPending(row.state) && isDue(row)) ? "queued" : "unseen" };
}

/** What a redelivery has really come to so far. Queued is not delivered. */
export function redeliveryOutcome(
  ticket: RedeliveryTicket,
  delivery: DeliveryDetail,
  clock: Clock,
): Outcome {
  const name = deliveryName(delivery);
  const fate = redeliveryFate(ticket.attemptsBefore, [delivery, ...delivery.repeats], clock.now);
  if (fate.kind === "accepted") {
    const text = `The receiver accepted ${name} with ${fate.answer}.`;
    return { tone: "good", title: "Delivered", text };
  }
  if (fate.kind === "failed") {
    const next = isPending(fate.delivery.state)
      ? (describeNextAttempt(fate.delivery, clock) ?? "It stays at the head of the queue.")
      : "Sursa will not try it again.";
    const text = `${name} was not accepted. ${next}`;
    return { tone: "bad", title: `Failed with ${fate.answer}`, text };
  }

  const read = delivery.readAt !== null && delivery.readAt > ticket.at + PATIENCE;
  if (fate.kind === "unseen" && ticket.replyLost) {
    // Sursa may not list what waits, so only a queue that moves shows that nothing was added.
    const isSettled = read && delivery.endpointState === "healthy";
    return {
      tone: "warning",
      title: "Outcome unknown",
      text: `Sursa’s reply was lost, and no new delivery of ${name} has shown up${isSettled ? ". It is safe to try again." : " yet."}`,
    };
  }
  if (fate.kind === "unseen" && read) {
    return {
      tone: "warning",
      title: "No new attempt seen",
      text: `Sursa accepted the request, but lists no new attempt of ${name}. Check in Sursa, under ${SURSA_WEBHOOKS_PAGE}.`,
    };
  }
  return {
    tone: "working",
    title: "Queued",
    text: `${name} is not delivered yet. ${whyQueued(delivery)}`,
  };
}
