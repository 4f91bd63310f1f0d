import { needsAttention } from "@/domain/endpoint-state";
import type { DiagnosedEndpoint } from "@/domain/incident";
import { maskUrlsIn } from "@/domain/mask-url";
import { may } from "@/domain/permissions";
import { succeed, type Result } from "@/domain/result";
import { listExhausted } from "@/server/deliveries/list-exhausted";
import { withCautions } from "@/server/deliveries/read-cautions";
import { readIncident } from "@/server/incidents/list-incidents";
import { subscriptionsOf } from "@/server/mirror/subscriptions-of";
import type { Scope } from "@/server/scope";
import { readEndpointSyncStatus } from "@/server/sync/read-sync-status";
import { watchEndpoint } from "@/server/sync/watch-endpoint";
import { endpointKey, noSuchEndpoint, type EndpointInput } from "./find-endpoint";
import { readLastTest } from "./send-test";
import { endpointSummarizer, withQueue } from "./summarize-endpoint";

const EXHAUSTED_SHOWN = 5;

/** Reading an endpoint means that someone is looking at it, which moves it up in sync's order. */
export async function readEndpoint(
  scope: Scope,
  { endpointId }: EndpointInput,
): Promise<Result<DiagnosedEndpoint>> {
  const endpoint = await scope.db.endpoint.findUnique({
    where: endpointKey(scope, endpointId),
    include: withQueue,
  });
  if (!endpoint) return noSuchEndpoint;

  const [summary, exhausted, lastTest, sync] = await Promise.all([
    endpointSummarizer(scope).then((summarize) => summarize(endpoint)),
    listExhausted(scope, endpoint, EXHAUSTED_SHOWN).then((rows) =>
      withCautions(scope, endpoint, rows),
    ),
    readLastTest(scope, endpoint.id),
    readEndpointSyncStatus(scope, endpoint.id),
    watchEndpoint(scope, endpoint),
  ]);
  const description = endpoint.description ?? "";
  return succeed({
    ...summary,
    description: may(scope.role, "manage-endpoints") ? description : maskUrlsIn(description),
    eventTypes: subscriptionsOf(endpoint),
    payload: endpoint.payload,
    createdAt: endpoint.createdAt,
    exhausted,
    lastTest,
    sync,
    incident: needsAttention(summary) ? await readIncident(scope, endpoint) : null,
  });
}
