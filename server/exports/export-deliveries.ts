import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import type { DeliveryFilter } from "@/server/deliveries/delivery-filter";
import { searchDeliveries, type FoundDelivery } from "@/server/deliveries/search-deliveries";
import { seekBatches } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { describeFilter, isoTime, type Export } from "./export";

const columns: Export<FoundDelivery>["columns"] = {
  delivery_id: ({ delivery }) => delivery.sursaId,
  endpoint_id: ({ endpoint }) => endpoint.sursaId,
  endpoint: ({ endpoint }) => endpointName(endpoint),
  event_id: ({ delivery }) => delivery.eventId,
  event_type: ({ delivery }) => delivery.eventType,
  sequence: ({ delivery }) => delivery.sequence,
  state: ({ delivery }) => delivery.state,
  sursa_status: ({ delivery }) => delivery.status,
  queued_at: ({ delivery }) => isoTime(delivery.createdAt),
  attempts: ({ delivery }) => delivery.attemptCount,
  last_attempt_at: ({ delivery }) => isoTime(delivery.lastAttemptAt),
  last_code: ({ delivery }) => delivery.lastCode,
  last_error: ({ delivery }) => delivery.lastError,
  last_duration_ms: ({ delivery }) => delivery.lastDurationMs,
};

export async function exportDeliveries(
  scope: Scope,
  filter: DeliveryFilter,
): Promise<Result<Export<FoundDelivery>>> {
  const seek = await searchDeliveries(scope, filter);
  if (!seek.ok) return seek;
  return succeed({
    name: "deliveries",
    audit: {
      action: "export.deliveries",
      target: "Deliveries",
      endpointId: filter.endpointId,
      detail: describeFilter(filter),
    },
    columns,
    batches: seekBatches(seek.value),
  });
}
