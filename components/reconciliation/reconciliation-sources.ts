import { source } from "@/components/live/source";
import { paths } from "@/domain/paths";
import {
  reconciliationQuery,
  type Reconciliation,
  type ReconciliationQuery,
} from "@/domain/reconciliation";

export const reconciliationSource = (org: string, endpointId: string, query: ReconciliationQuery) =>
  source<Reconciliation>(paths.reconciliation(org, endpointId) + reconciliationQuery.write(query));

/** The NDJSON of the events that an endpoint lacks and Sursa cannot send. */
export function unsentUrl(org: string, endpointId: string, query: ReconciliationQuery) {
  const filter = reconciliationQuery.write(query);
  return `/api${paths.reconciliation(org, endpointId)}/unsent${filter}${filter ? "&" : "?"}format=ndjson`;
}
