import { blankMemory, type AlertMemory } from "@/domain/alerts/decide";
import { readLastTest } from "@/server/endpoints/send-test";
import type { Scope } from "@/server/scope";

export async function readMemory({ db, organization }: Scope) {
  const row = await db.alertState.findUnique({ where: { organizationId: organization.id } });
  return row ? (JSON.parse(row.json) as AlertMemory) : blankMemory;
}

/** Each endpoint whose overlap has ended and is still watched, with its latest test. */
export async function readEndedOverlaps(scope: Scope, { overlaps }: AlertMemory) {
  const watches = overlaps.filter(({ stage }) => stage === "ended" || stage === "failed");
  if (watches.length === 0) return [];
  const sursaId = { in: watches.map(({ endpointId }) => endpointId) };
  const endpoints = await scope.db.endpoint.findMany({
    where: { organizationId: scope.organization.id, sursaId, deletedAt: null },
  });
  const ended = endpoints.map(async (endpoint) => {
    const watch = watches.find(({ endpointId }) => endpointId === endpoint.sursaId);
    return watch ? [{ endpoint, watch, test: await readLastTest(scope, endpoint.id) }] : [];
  });
  return (await Promise.all(ended)).flat();
}
