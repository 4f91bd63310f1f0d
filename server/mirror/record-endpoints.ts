import type { Transaction } from "@/server/database/database";
import type { Prisma } from "@/server/database/generated/sqlite/client";
import type { SursaEndpoint } from "@/server/sursa/sursa-client";
import { type Change, differs } from "./change";
import type { SightingOf } from "./sighting";

const compared = [
  "url",
  "status",
  "description",
  "eventTypes",
  "payload",
  "consecutiveFailures",
  "previousSecretExpiresAt",
  "createdAt",
  "deletedAt",
] as const;

const columnsOf = ({ id, eventTypes, ...rest }: SursaEndpoint) => ({
  ...rest,
  sursaId: id,
  eventTypes: eventTypes && JSON.stringify(eventTypes),
});

export async function recordEndpoints(
  tx: Transaction,
  organizationId: number,
  { endpoints, wholeList, at }: SightingOf<"endpoints">,
): Promise<Change[]> {
  const where = { organizationId };
  const { endpointsListedAt } = await tx.organizationSync.findUniqueOrThrow({ where });
  const seen = new Map(endpoints.map((endpoint) => [endpoint.id, columnsOf(endpoint)]));
  const rows = await tx.endpoint.findMany({
    where: { organizationId, sursaId: { in: [...seen.keys()] } },
  });
  const known = new Map(rows.map((row) => [row.sursaId, row]));
  // Had a newer whole list held the endpoint, its row would be newer than this sighting.
  const goneSince = endpointsListedAt > at ? endpointsListedAt : null;

  const changes: Change[] = [];
  const unchanged: number[] = [];
  for (const columns of seen.values()) {
    const before = known.get(columns.sursaId);
    if (!before) {
      const after = await tx.endpoint.create({
        data: { ...columns, organizationId, firstSeenAt: at, seenAt: at, deletedAt: goneSince },
      });
      changes.push({ kind: "endpoint-added", after });
    } else if (before.seenAt <= at) {
      const staysDeleted = before.deletedAt !== null && before.deletedAt >= at;
      const data = {
        ...columns,
        seenAt: at,
        deletedAt: staysDeleted ? before.deletedAt : goneSince,
      };
      if (differs(before, { ...before, ...data }, compared)) {
        const after = await tx.endpoint.update({ where: { id: before.id }, data });
        changes.push({ kind: "endpoint-changed", before, after });
      } else unchanged.push(before.id);
    }
  }
  await tx.endpoint.updateMany({ where: { id: { in: unchanged } }, data: { seenAt: at } });

  if (!wholeList || goneSince !== null) return changes;
  await tx.organizationSync.update({ where, data: { endpointsListedAt: at } });
  return [...changes, ...(await recordDeletion(tx, { organizationId, seenAt: { lt: at } }, at))];
}

/** Marks endpoints as deleted. Their history stays. */
export async function recordDeletion(
  tx: Transaction,
  which: Prisma.EndpointWhereInput,
  at: number,
): Promise<Change[]> {
  const where = { ...which, deletedAt: null };
  const gone = await tx.endpoint.findMany({ where });
  if (gone.length > 0) await tx.endpoint.updateMany({ where, data: { deletedAt: at } });
  return gone.map((before) => ({ kind: "endpoint-deleted", before }));
}
