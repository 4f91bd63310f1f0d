import type { ChartInterval, MarkKind } from "@/domain/charts";
import { endpointName } from "@/domain/endpoint-name";
import { groupBy } from "@/domain/group-by";
import { queryRows, raw, sql } from "@/server/database/sql";
import type { Owner } from "@/server/endpoints/find-owner";
import { ALL_ENDPOINTS } from "@/server/rollups/tally";
import type { Scope } from "@/server/scope";

type Mark = {
  kind: MarkKind;
  at: number;
  sursaId: string;
  url: string;
  description: string | null;
};

/**
 * Sursa stops an endpoint at a failed attempt, so that dates a stop even if the console saw it much
 * later. A rotation, made here or elsewhere, shows as a new overlap.
 */
function selectMarks({ organizationId, endpointId }: Owner, from: number) {
  const owned =
    endpointId === ALL_ENDPOINTS
      ? sql`e."organizationId" = ${organizationId}`
      : sql`e."id" = ${endpointId}`;
  const names = raw(`"sursaId", "url", "description"`);
  return sql`
    WITH versions AS (
      SELECT e."sursaId", e."url", e."description", v."endpointId", v."since", v."status",
        v."previousSecretExpiresAt" AS overlap, p."status" AS "statusBefore",
        p."previousSecretExpiresAt" AS "overlapBefore"
      FROM "Endpoint" e CROSS JOIN "EndpointVersion" v
      LEFT JOIN "EndpointVersion" p ON p."id" = (
        SELECT "id" FROM "EndpointVersion" WHERE "endpointId" = v."endpointId" AND "since" < v."since"
        ORDER BY "since" DESC LIMIT 1)
      WHERE ${owned} AND v."endpointId" = e."id" AND v."since" >= ${from})
    SELECT "status" AS kind, ${names}, COALESCE((
        SELECT MAX("startedAt") FROM "Attempt"
        WHERE "endpointId" = versions."endpointId" AND "startedAt" <= "since"), "since") AS at
      FROM versions WHERE "status" IN ('paused', 'disabled') AND "status" <> COALESCE("statusBefore", '')
    UNION ALL SELECT 'resumed', ${names}, "since"
      FROM versions WHERE "status" = 'active' AND "statusBefore" IN ('paused', 'disabled')
    UNION ALL SELECT 'rotated', ${names}, "since"
      FROM versions WHERE "statusBefore" IS NOT NULL AND overlap > "since"
        AND overlap <> COALESCE("overlapBefore", 0)`;
}

/** The rotations made here, since one without an overlap leaves no trace on its endpoint. */
async function readOwnRotations(
  { db }: Scope,
  { organizationId, endpointId }: Owner,
  from: number,
) {
  const entries = await db.auditEntry.findMany({
    where: { organizationId, action: "secret.rotate", createdAt: { gte: from } },
  });
  const done = entries.filter(
    ({ outcome, actorKind }) => outcome === "done" && actorKind !== "outside",
  );
  if (done.length === 0) return [];
  const endpoints = await db.endpoint.findMany({
    where: {
      organizationId,
      id: endpointId === ALL_ENDPOINTS ? undefined : endpointId,
      sursaId: { in: [...new Set(done.flatMap((entry) => entry.endpointId ?? []))] },
    },
  });
  const bySursaId = groupBy(done, (entry) => entry.endpointId);
  return endpoints.flatMap((endpoint) =>
    (bySursaId.get(endpoint.sursaId) ?? []).map((entry): Mark => ({
      ...endpoint,
      kind: "rotated",
      at: entry.createdAt,
    })),
  );
}

/** Reads the pauses and rotations since `from`, and gives those of any interval. */
export async function readMarks(scope: Scope, owner: Owner, from: number) {
  const marks = [
    ...(await queryRows<Mark>(scope.db, selectMarks(owner, from))),
    ...(await readOwnRotations(scope, owner, from)),
  ];
  marks.sort((a, b) => Number(a.at) - Number(b.at));
  return (start: number, end: number): ChartInterval["marks"] => {
    const within = marks.filter(({ at }) => at >= start && at < end);
    return [...groupBy(within, (mark) => mark.kind)].map(([kind, alike]) => ({
      kind,
      endpoints: [...new Map(alike.map((mark) => [mark.sursaId, endpointName(mark)])).values()],
    }));
  };
}
