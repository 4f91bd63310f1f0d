import { groupBy } from "@/domain/group-by";
import type { Transaction } from "@/server/database/database";
import { inUnions, join, queryRows, sql, type Numeric } from "@/server/database/sql";
import type { Owner } from "@/server/endpoints/find-owner";
import { rollupId, type Counts, type RollupKey, type Series } from "./tally";

/** Reads these rollups in one query, and gives the counts of any of them. */
export async function readRollups(db: Transaction, organizationId: number, keys: RollupKey[]) {
  const lines = groupBy(keys, (key) => rollupId({ ...key, start: 0 }));
  const selects = [...lines.values()].map(
    (line) => sql`
      SELECT "series", "endpointId", "start", "counts" FROM "Rollup"
      WHERE "organizationId" = ${organizationId} AND "series" = ${line[0].series}
        AND "endpointId" = ${line[0].endpointId} AND "start" IN (${join(line.map((key) => key.start))})`,
  );
  const found = new Map<string, string>();
  type Row = { series: Series; endpointId: Numeric; start: number; counts: string };
  for (const part of inUnions(selects)) {
    for (const row of await queryRows<Row>(db, part)) {
      found.set(rollupId({ ...row, endpointId: Number(row.endpointId) }), row.counts);
    }
  }
  return (key: RollupKey): Counts => JSON.parse(found.get(rollupId(key)) ?? "{}");
}

/** The counts for all time of an endpoint, or of `ALL_ENDPOINTS`. */
export async function readTotals(
  db: Transaction,
  { organizationId, endpointId }: Owner,
  series: "kinds" | "codes",
) {
  const key = { series, endpointId, start: 0 };
  return (await readRollups(db, organizationId, [key]))(key);
}
