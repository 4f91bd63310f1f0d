import type { DeliveryRow } from "@/domain/delivery";
import { isStopped } from "@/domain/endpoint-state";
import { scheduledAfter } from "@/domain/retry-schedule";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";

type Owner = Pick<Endpoint, "sursaId" | "status" | "deletedAt">;

export const lastAttemptOf = (delivery: Delivery): DeliveryRow["last"] =>
  delivery.lastAttemptAt === null
    ? null
    : {
        startedAt: delivery.lastAttemptAt,
        statusCode: delivery.lastCode,
        error: delivery.lastError,
        durationMs: delivery.lastDurationMs,
      };

function nextAttemptOf(delivery: Delivery, endpoint: Owner): DeliveryRow["nextAttempt"] {
  const { state, nextAttemptAt, attemptCount, lastAttemptAt } = delivery;
  const stopped = isStopped(endpoint.status) || endpoint.deletedAt !== null;
  if (state !== "retrying" || stopped) return null;
  if (nextAttemptAt !== null) return { at: nextAttemptAt, estimated: false };
  const at = lastAttemptAt === null ? null : scheduledAfter(attemptCount, lastAttemptAt);
  return at === null ? null : { at, estimated: true };
}

export const toDeliveryRow = (delivery: Delivery, endpoint: Owner): DeliveryRow => ({
  id: delivery.sursaId,
  endpointId: endpoint.sursaId,
  eventId: delivery.eventId,
  eventType: delivery.eventType,
  sequence: delivery.sequence,
  state: delivery.state,
  status: delivery.status,
  createdAt: delivery.createdAt,
  attemptCount: delivery.attemptCount,
  last: lastAttemptOf(delivery),
  nextAttempt: nextAttemptOf(delivery, endpoint),
});
