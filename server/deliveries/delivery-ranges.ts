import { join, raw, sql, type Sql } from "@/server/database/sql";
import type { Owner } from "@/server/endpoints/find-owner";
import type { Step } from "@/server/lists/keyset";
import type { DeliveryKind } from "@/server/rollups/delivery-kind";
import { ALL_ENDPOINTS } from "@/server/rollups/tally";

// Each select here reads one stretch of one index, in the index's order, and stops after a page.

export type Stretch = { owner: Owner; period: { gte?: number; lt?: number }; step: Step };

const column = (name: string) => raw(`r."${name}"`);

const is = (name: string, value: string | number | null) =>
  value === null ? sql`${column(name)} IS NULL` : sql`${column(name)} = ${value}`;

type Index = {
  table: "Delivery" | "Attempt";
  /** The columns between the owner and the time, with the one value that each has. */
  fixed: Record<string, string | number | null>;
  time: string;
  id: string;
};

function selectStretch(index: Index, { owner, period, step }: Stretch, also: Sql[] = []) {
  const { from, order, take } = step;
  const [time, id, side] = [column(index.time), column(index.id), raw(order === "asc" ? ">" : "<")];
  // One bound at each end, or SQLite may start from the period's and pass all the rows before.
  const lowest = Math.max(
    period.gte ?? -Infinity,
    order === "asc" && from ? from.createdAt : -Infinity,
  );
  const highest = Math.min(
    period.lt ?? Infinity,
    order === "desc" && from ? from.createdAt : Infinity,
  );
  const ownerColumn = owner.endpointId === ALL_ENDPOINTS ? "organizationId" : "endpointId";
  const conditions = [
    is(ownerColumn, owner[ownerColumn]),
    // Opens the indexes that are kept from other queries: see `mirror.prisma`.
    sql`${column(ownerColumn)} <> 0`,
    ...Object.entries(index.fixed).map(([name, value]) => is(name, value)),
    ...(lowest > -Infinity ? [sql`${time} >= ${lowest}`] : []),
    ...(highest < Infinity
      ? [sql`${time} ${raw(highest === period.lt ? "<" : "<=")} ${highest}`]
      : []),
    ...(from ? [sql`(${time} <> ${from.createdAt} OR ${id} ${side} ${from.id})`] : []),
    ...also,
  ];
  // PostgreSQL does not know that a column which IS NULL leaves the rest of an index in order.
  const sorted = [...Object.keys(index.fixed), index.time, index.id];
  return sql`SELECT * FROM (
    SELECT ${time} AS "at", ${id} AS "id" FROM ${raw(`"${index.table}"`)} r
    WHERE ${join(conditions, " AND ")}
    ORDER BY ${join(sorted.map((name) => sql`${column(name)} ${raw(order)}`))} LIMIT ${take}) s`;
}

const deliveries = { table: "Delivery", time: "createdAt", id: "id" } as const;

export const selectAll = (stretch: Stretch) => selectStretch({ ...deliveries, fixed: {} }, stretch);

export function selectKind({ state, type, code }: DeliveryKind, stretch: Stretch) {
  const fixed = { state, eventType: type, lastCode: code === "not attempted" ? null : code };
  const attempted = raw(`r."attemptCount" ${code === null ? ">" : "="} 0`);
  return selectStretch(
    { ...deliveries, fixed },
    stretch,
    fixed.lastCode === null ? [attempted] : [],
  );
}

/** One select for each code. A delivery with several such attempts is found by its last. */
export function selectAttempted(codes: (number | null)[], stretch: Stretch) {
  const { lt } = stretch.period;
  // The OFFSET keeps PostgreSQL from making this a join with the whole table.
  const isLast = sql`NOT EXISTS (
    SELECT 1 FROM "Attempt" later WHERE later."deliveryId" = r."deliveryId" AND later."number" > r."number"
      AND COALESCE(later."statusCode", -1) IN (${join(codes.map((code) => code ?? -1))})
      ${lt === undefined ? raw("") : sql`AND later."startedAt" < ${lt}`} LIMIT 1 OFFSET 0)`;
  const attempts = { table: "Attempt", time: "startedAt", id: "deliveryId" } as const;
  return codes.map((statusCode) =>
    selectStretch({ ...attempts, fixed: { statusCode } }, stretch, [isLast]),
  );
}
