import { intervalStarts, startOfInterval, type Sparkline } from "@/domain/charts";
import { groupBy } from "@/domain/group-by";
import { DAY } from "@/domain/time";
import { join, queryRows, sql } from "@/server/database/sql";
import { sparklineSlot, type Counts } from "@/server/rollups/tally";
import type { Scope } from "@/server/scope";

/** By Sursa's id, for each endpoint with an attempt today or yesterday. Each takes two rollups. */
export async function readSparklines({ db, organization: { id }, now }: Scope) {
  const hours = intervalStarts("24h", now()).map((at) => ({ at, day: startOfInterval(at, DAY) }));
  const rows = await queryRows<{ sursaId: string; start: number; counts: string }>(
    db,
    sql`
      SELECT e."sursaId", r."start", r."counts" FROM "Endpoint" e CROSS JOIN "Rollup" r
      WHERE e."organizationId" = ${id} AND r."organizationId" = ${id} AND r."series" = 'sparkline'
        AND r."endpointId" = e."id" AND r."start" IN (${join([...new Set(hours.map(({ day }) => day))])})`,
  );
  return [...groupBy(rows, (row) => row.sursaId)].map(([id, own]): Sparkline & { id: string } => {
    const days = new Map(own.map((row): [number, Counts] => [row.start, JSON.parse(row.counts)]));
    const line = (succeeded: boolean) =>
      hours.map(({ at, day }) => days.get(day)?.[sparklineSlot(at, succeeded)] ?? 0);
    return { id, succeeded: line(true), failed: line(false) };
  });
}
