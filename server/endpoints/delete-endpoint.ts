import { onEndpoint } from "./find-endpoint";
import { writeToSursa } from "./write-to-sursa";

export const deleteEndpoint = onEndpoint((scope, endpoint) =>
  writeToSursa(scope, {
    action: "endpoint.delete",
    detail: `${endpoint.pendingCount} waiting and ${endpoint.exhaustedCount} exhausted.`,
    on: endpoint,
    route: "delete-endpoint",
    call: (sursa) => sursa.deleteEndpoint(endpoint.sursaId),
    sighting: (_, at) => ({ kind: "endpoint-deleted", at, endpointId: endpoint.id }),
  }),
);
