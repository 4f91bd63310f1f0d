import type { AlertMemory, Situation } from "@/domain/alerts/decide";
import { judgeSight } from "@/domain/alerts/decide-sight";
import { toTrouble, type QueueFacts } from "@/domain/alerts/trouble";
import type { Incident } from "@/domain/incident";
import { listEndpoints } from "@/server/endpoints/list-endpoints";
import { listIncidents } from "@/server/incidents/list-incidents";
import type { Scope } from "@/server/scope";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { readEndedOverlaps } from "./alert-memory";
import { listHushes } from "./hush-incidents";

const readRows = ({ db, organization }: Scope) =>
  db.endpoint.findMany({
    where: { organizationId: organization.id, deletedAt: null },
    select: {
      id: true,
      sursaId: true,
      failureStreak: true,
      deliveriesReadAt: true,
      head: { select: { sursaId: true, queuedAt: true } },
      sync: { select: { trouble: true } },
    },
  });

type Row = Awaited<ReturnType<typeof readRows>>[number];

async function readQueueFacts(
  { db }: Scope,
  { endpoint }: Incident,
  row: Row,
): Promise<QueueFacts> {
  const { head, exhaustedCount, failuresInARow } = endpoint;
  const exhausted =
    exhaustedCount === 0
      ? null
      : await db.delivery.aggregate({
          where: { endpointId: row.id, state: "exhausted", dismissal: null },
          _max: { lastAttemptAt: true },
        });
  return {
    // A redelivery may reuse an old row, which has not been waiting since it was made.
    headQueuedAt:
      head && head.id === row.head?.sursaId
        ? Math.max(head.createdAt, row.head.queuedAt ?? 0)
        : null,
    exhaustedAt: exhausted && (exhausted._max.lastAttemptAt ?? 0),
    unread: row.deliveriesReadAt === null || failuresInARow > row.failureStreak,
  };
}

/** The mirror, as the decision wants it. `watchingSince` is when this worker began. */
export async function readSituation(
  scope: Scope,
  memory: AlertMemory,
  watchingSince: number,
): Promise<Situation> {
  const { organization, now } = scope;
  const status = await readSyncStatus(scope, organization.id);
  // In this order, whatever sync writes in between makes the decision wait, never speak too soon.
  const rows = await readRows(scope);
  const [incidents, endpoints, hushes, ended] = await Promise.all([
    listIncidents(scope),
    listEndpoints(scope),
    listHushes(scope),
    readEndedOverlaps(scope, memory),
  ]);

  const sight = judgeSight(status, watchingSince, now());
  const knownAt = sight.kind === "lost" ? sight.since : now();
  const rowOf = new Map(rows.map((row) => [row.sursaId, row]));
  const troubles = incidents.map(async (incident) => {
    const row = rowOf.get(incident.endpoint.id);
    return row ? [toTrouble(incident, await readQueueFacts(scope, incident, row), knownAt)] : [];
  });
  const wasTried = ({ deliveriesReadAt, sync }: Row) =>
    deliveriesReadAt !== null || !!sync?.trouble;
  return {
    organization,
    sight,
    allRead: (status.lastGoodAt !== null || rows.length > 0) && rows.every(wasTried),
    endpoints,
    troubles: (await Promise.all(troubles)).flat(),
    tests: new Map(ended.map(({ watch, test }) => [watch.endpointId, test])),
    hushes,
  };
}
