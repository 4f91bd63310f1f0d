import type { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";
import { deliveryConditions, type deliveryFilter } from "@/server/deliveries/delivery-filter";
import { keysetBatches } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { describeFilter, isoTime, type Export } from "./export";

type Row = Delivery & { endpoint: Endpoint };

const columns: Export<Row>["columns"] = {
  delivery_id: (row) => row.sursaId,
  endpoint_id: (row) => row.endpoint.sursaId,
  endpoint: (row) => endpointName(row.endpoint),
  event_id: (row) => row.eventId,
  event_type: (row) => row.eventType,
  sequence: (row) => row.sequence,
  state: (row) => row.state,
  sursa_status: (row) => row.status,
  queued_at: (row) => isoTime(row.createdAt),
  attempts: (row) => row.attemptCount,
  last_attempt_at: (row) => isoTime(row.lastAttemptAt),
  last_code: (row) => row.lastCode,
  last_error: (row) => row.lastError,
  last_duration_ms: (row) => row.lastDurationMs,
};

export async function exportDeliveries(
  scope: Scope,
  filter: z.output<typeof deliveryFilter>,
): Promise<Result<Export<Row>>> {
  const conditions = await deliveryConditions(scope, filter);
  const batches = keysetBatches(({ where, ...slice }) =>
    scope.db.delivery.findMany({
      where: { AND: [conditions, where] },
      include: { endpoint: true },
      ...slice,
    }),
  );
  return succeed({
    name: "deliveries",
    audit: {
      action: "export.deliveries",
      target: "Deliveries",
      endpointId: filter.endpointId,
      detail: describeFilter(filter),
    },
    columns,
    batches,
  });
}
