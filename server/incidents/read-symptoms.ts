import type { Symptoms } from "@/domain/diagnosis/diagnosis";
import type { EndpointSummary } from "@/domain/endpoint";
import { groupBy } from "@/domain/group-by";
import type {
  Delivery,
  Endpoint,
  EndpointVersion,
} from "@/server/database/generated/sqlite/client";
import { toDeliveryRow } from "@/server/deliveries/delivery-row";
import type { Scope } from "@/server/scope";
import { readNeighbours } from "./is-likely-poison";
import { lastRefusal, readRecentAttempts } from "./read-recent-attempts";

/** An overlap ends when its time is up, or sooner if a revocation or a rotation replaces it. */
const overlapEndsIn = (versions: EndpointVersion[]) =>
  versions.flatMap(({ previousSecretExpiresAt: expiresAt }, index) => {
    const next = versions[index + 1];
    if (expiresAt === null || next?.previousSecretExpiresAt === expiresAt) return [];
    return Math.min(expiresAt, next?.since ?? Infinity);
  });

function statusSince(versions: EndpointVersion[], { status, firstSeenAt }: Endpoint) {
  const lastOther = versions.findLastIndex((version) => version.status !== status);
  return versions[lastOther + 1]?.since ?? firstSeenAt;
}

/** The oldest event among `exhausted`, by its latest delivery. */
async function readLeftBehind(scope: Scope, row: Endpoint, exhausted: Delivery[] = []) {
  const found = exhausted.findLast(({ eventId }) => eventId === exhausted[0]?.eventId);
  if (!found) return null;
  const oldest = toDeliveryRow(found, row);
  return { ...oldest, ...(await readNeighbours(scope, row.id, oldest)) };
}

/** Reads what the rules need of all these endpoints at once, and gives it for any one of them. */
export async function symptomReader(scope: Scope, rows: Endpoint[]) {
  const { db } = scope;
  const now = scope.now();
  const ids = rows.map(({ id }) => id);
  const endpointId = { in: ids };
  const firstFailure = Math.min(now, ...rows.map(({ failingSince }) => failingSince ?? now));
  const [attemptsOf, tests, versions, estimates, exhausted] = await Promise.all([
    readRecentAttempts(scope, ids),
    db.endpointTest.findMany({
      where: {
        endpointId,
        requestedAt: { gte: firstFailure },
        finishedAt: { not: null },
        failure: null,
      },
      orderBy: { id: "asc" },
      select: {
        endpointId: true,
        requestedAt: true,
        statusCode: true,
        error: true,
        durationMs: true,
      },
    }),
    db.endpointVersion.findMany({ where: { endpointId }, orderBy: { id: "asc" } }),
    db.overlapEstimate.findMany({ where: { endpointId, endsAt: { gt: 0 } } }),
    db.delivery.findMany({
      where: { endpointId, state: "exhausted", dismissal: null },
      orderBy: [{ createdAt: "asc" }, { id: "asc" }],
    }),
  ]);
  const exhaustedOf = groupBy(exhausted, (delivery) => delivery.endpointId);
  const testsOf = groupBy(tests, (test) => test.endpointId);
  const versionsOf = groupBy(versions, (version) => version.endpointId);
  const estimateOf = new Map(estimates.map((estimate) => [estimate.endpointId, estimate.endsAt]));

  return async (row: Endpoint, endpoint: EndpointSummary) => {
    const attempts = attemptsOf.get(row.id) ?? [];
    const ownVersions = versionsOf.get(row.id) ?? [];
    const symptoms: Symptoms = {
      now,
      endpoint,
      attempts,
      tests: (testsOf.get(row.id) ?? [])
        .map((test) => ({ ...test, startedAt: test.requestedAt }))
        .filter(({ startedAt }) => startedAt >= (row.failingSince ?? Infinity)),
      overlapEnds: [...overlapEndsIn(ownVersions), estimateOf.get(row.id) ?? Infinity].filter(
        (at) => at <= now,
      ),
      leftBehind:
        endpoint.state === "healthy"
          ? await readLeftBehind(scope, row, exhaustedOf.get(row.id))
          : null,
    };
    return {
      symptoms,
      response: lastRefusal(attempts),
      statusSince: statusSince(ownVersions, row),
    };
  };
}
