import { answerOf, isSuccess } from "./attempt";
import { deliveryName, type DeliveryDetail, type DeliveryRow } from "./delivery";
import { isPending } from "./delivery-state";
import { describeNextAttempt } from "./describe-endpoint";
import { SURSA_WEBHOOKS_PAGE, type Outcome } from "./outcome";
import { SECOND, type Clock } from "./time";

/**
 * Sursa may make a new delivery or reuse the old one, and its clock is not ours. So a redelivery
 * is followed by counting attempts over all the deliveries of its event.
 */
export type RedeliveryTicket = { at: number; attemptsBefore: number; replyLost: boolean };

/** How long a queue may show nothing new before the request counts as having changed nothing. */
const PATIENCE = 5 * SECOND;

export const countAttempts = (deliveries: { attemptCount: number }[]) =>
  deliveries.reduce((sum, { attemptCount }) => sum + attemptCount, 0);

const lastAttemptAt = (delivery: DeliveryRow) => delivery.last?.startedAt ?? 0;

function whyQueued({ endpointState }: DeliveryDetail) {
  if (endpointState === "paused" || endpointState === "disabled") {
    return `The endpoint is ${endpointState}, so it goes out after a Resume.`;
  }
  return endpointState === "blocked"
    ? "It goes out in its turn, and the endpoint is blocked."
    : "It goes out in its turn.";
}

/** What a redelivery has really come to so far. Queued is not delivered. */
export function redeliveryOutcome(
  ticket: RedeliveryTicket,
  delivery: DeliveryDetail,
  clock: Clock,
): Outcome {
  const name = deliveryName(delivery);
  const all = [delivery, ...delivery.repeats];
  const latest = all.reduce((a, b) => (lastAttemptAt(b) > lastAttemptAt(a) ? b : a));

  if (latest.last && countAttempts(all) > ticket.attemptsBefore) {
    const answer = answerOf(latest.last);
    if (isSuccess(latest.last.statusCode)) {
      return {
        tone: "good",
        title: "Delivered",
        text: `The receiver accepted ${name} with ${answer}.`,
      };
    }
    const next = describeNextAttempt(latest, clock) ?? "Sursa will not try it again.";
    return {
      tone: "bad",
      title: `Failed with ${answer}`,
      text: `${name} was not accepted. ${next}`,
    };
  }

  const read = delivery.readAt !== null && delivery.readAt > ticket.at + PATIENCE;
  const queued = all.some(
    (row) => isPending(row.state) && (row.nextAttempt?.at ?? 0) <= clock.now + PATIENCE,
  );
  if (ticket.replyLost && !queued) {
    return {
      tone: "warning",
      title: "Outcome unknown",
      text: `Sursa’s reply was lost, and no new delivery of ${name} has shown up${read ? ". It is safe to try again." : " yet."}`,
    };
  }
  if (read && !queued) {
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
