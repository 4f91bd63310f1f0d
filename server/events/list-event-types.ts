import { documentedEventTypes } from "@/domain/event-types";
import type { Scope } from "@/server/scope";

/** The documented types and all seen in the feed. It hops along the index, one step a type. */
export async function listEventTypes({ db, organization: { id } }: Scope) {
  const seen = await db.$queryRaw<{ type: string }[]>`
    WITH RECURSIVE seen("type") AS (
      SELECT MIN("type") FROM "Event" WHERE "organizationId" = ${id}
      UNION ALL
      SELECT (SELECT MIN(e."type") FROM "Event" e WHERE e."organizationId" = ${id} AND e."type" > seen."type")
      FROM seen WHERE seen."type" IS NOT NULL
    )
    SELECT "type" FROM seen WHERE "type" IS NOT NULL`;
  return [...new Set([...documentedEventTypes, ...seen.map(({ type }) => type)])].sort();
}
