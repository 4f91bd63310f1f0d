import { deliveryState, isPending } from "@/domain/delivery-state";
import { attemptsSpent, MAX_ATTEMPTS } from "@/domain/retry-schedule";
import type { Delivery, Event } from "@/server/database/generated/sqlite/client";
import type { SursaDelivery } from "@/server/sursa/sursa-client";

type Known = {
  at: number;
  before: Delivery | undefined;
  event: Pick<Event, "type" | "createdAt"> | undefined;
  /** Another delivery of its event here has ended. */
  isRedelivery: boolean;
};

/** The columns that follow from what Sursa says of a delivery, filled in from what is known. */
export function deliveryColumns(delivery: SursaDelivery, known: Known) {
  const { at, before, event } = known;
  const { attempts } = delivery;
  const last = attempts.at(-1);
  const state = deliveryState(delivery);
  const givenTime =
    delivery.createdAt ?? (before?.timeEstimated === false ? before.createdAt : null);
  return {
    sursaId: delivery.id,
    eventId: delivery.eventId,
    eventType: delivery.eventType ?? before?.eventType ?? event?.type ?? null,
    sequence: delivery.sequence ?? before?.sequence ?? null,
    status: delivery.status,
    state,
    createdAt: givenTime ?? event?.createdAt ?? before?.createdAt ?? attempts[0]?.startedAt ?? at,
    timeEstimated: givenTime === null,
    queuedAt: isPending(state) ? placeInQueue(attempts.length, givenTime, known) : null,
    nextAttemptAt: isPending(state) ? delivery.nextAttemptAt : null,
    attemptCount: attempts.length,
    lastAttemptAt: last?.startedAt ?? null,
    lastCode: last?.statusCode ?? null,
    lastError: last?.error ?? null,
    lastDurationMs: last?.durationMs ?? null,
    seenAt: at,
  };
}

/** A redelivery joins the end of the queue, though it keeps its sequence and perhaps its row. */
function placeInQueue(attemptCount: number, givenTime: number | null, known: Known) {
  const { at, before, isRedelivery } = known;
  if (before && before.queuedAt !== null) return before.queuedAt;
  const isReused = (before && hasEnded(before)) || attemptsSpent(attemptCount) === MAX_ATTEMPTS;
  if (isReused) return at;
  // Without times, first deliveries share one place and so go by their sequence.
  return givenTime ?? (isRedelivery ? at : 0);
}

export const hasEnded = ({ state }: Pick<Delivery, "state">) =>
  !isPending(state) && state !== "unknown";
