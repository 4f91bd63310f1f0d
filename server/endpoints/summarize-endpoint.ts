import type { EndpointSummary } from "@/domain/endpoint";
import { endpointName } from "@/domain/endpoint-name";
import { endpointState } from "@/domain/endpoint-state";
import { maskUrl } from "@/domain/mask-url";
import { may } from "@/domain/permissions";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";
import { lastAttemptOf, toDeliveryRow } from "@/server/deliveries/delivery-row";
import type { Scope } from "@/server/scope";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { readBacklog } from "./read-backlog";
import { readOverlaps } from "./read-overlaps";
import { readSetAside } from "./read-set-aside";

export const withQueue = { head: true, latest: true } as const;
type EndpointWithQueue = Endpoint & { head: Delivery | null; latest: Delivery | null };

/** Reads once what all of an organization's endpoints share, and gives the summary of any. */
export async function endpointSummarizer(scope: Scope) {
  const [{ missingRoutes }, overlapOf, setAsideOf] = await Promise.all([
    readSyncStatus(scope, scope.organization.id),
    readOverlaps(scope),
    readSetAside(scope),
  ]);
  // With no way to read an endpoint, what some write's reply once said of it has gone stale.
  const unreadable =
    missingRoutes.includes("list-endpoints") && missingRoutes.includes("read-endpoint");

  return async (endpoint: EndpointWithQueue): Promise<EndpointSummary> => {
    const { sursaId, url, head, latest, failureStreak, deliveriesReadAt: readAt } = endpoint;
    const status = unreadable || endpoint.status === "" ? null : endpoint.status;
    const reportedFailures = status === null ? null : endpoint.consecutiveFailures;
    const state = endpointState({
      deleted: endpoint.deletedAt !== null,
      status,
      reportedFailures,
      queue:
        readAt === null
          ? null
          : { readAt, failureStreak, lastCode: latest?.lastCode ?? null, head },
    });
    return {
      id: sursaId,
      name: endpointName(endpoint),
      url: may(scope.role, "manage-endpoints") ? url : maskUrl(url),
      state,
      status,
      backlog: await readBacklog(scope, endpoint, state),
      ...(await setAsideOf(endpoint, state)),
      failuresInARow: reportedFailures || failureStreak,
      failingSince: endpoint.failingSince,
      head: head && toDeliveryRow(head, endpoint),
      last: latest && lastAttemptOf(latest),
      overlap: overlapOf(endpoint),
      readAt,
    };
  };
}
