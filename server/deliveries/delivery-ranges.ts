import { dialectOf } from "@/server/database/dialect";
import { join, raw, sql, type Sql } from "@/server/database/sql";
import type { Owner } from "@/server/endpoints/find-owner";
import type { Step } from "@/server/lists/keyset";
import type { DeliveryKind } from "@/server/rollups/delivery-kind";
import { ALL_ENDPOINTS } from "@/server/rollups/tally";

// Each select here reads one stretch of one index, and gives the next `at` and `id` of a list.

type Period = { gte?: number; lt?: number };
export type Stretch = { databaseUrl: string; owner: Owner; period: Period; step: Step };

/** The columns of an index between its owner and its time, with the one value that each has. */
type Fixed = Record<string, string | number | null>;

const column = (name: string) => raw(`r."${name}"`);
const all = (conditions: (Sql | false)[]) =>
  join(
    conditions.filter((condition) => condition !== false),
    " AND ",
  );

function isAt(owner: Owner, fixed: Fixed) {
  const by = owner.endpointId === ALL_ENDPOINTS ? "organizationId" : "endpointId";
  return all([
    // Opens the indexes that are kept from other queries: see `mirror.prisma`.
    sql`${column(by)} <> 0`,
    ...Object.entries({ [by]: owner[by], ...fixed }).map(([name, value]) =>
      value === null ? sql`${column(name)} IS NULL` : sql`${column(name)} = ${value}`,
    ),
  ]);
}

/** One bound at each end, or SQLite may start from the period's and pass all the rows before. */
function isNext(time: Sql, id: Sql, { period: { gte, lt }, step: { from, order } }: Stretch) {
  const lowest = Math.max(gte ?? -Infinity, from && order === "asc" ? from.createdAt : -Infinity);
  const highest = Math.min(lt ?? Infinity, from && order === "desc" ? from.createdAt : Infinity);
  return all([
    sql`${time} IS NOT NULL`,
    lowest > -Infinity && sql`${time} >= ${lowest}`,
    highest < Infinity && sql`${time} ${raw(highest === lt ? "<" : "<=")} ${highest}`,
    !!from &&
      sql`(${time} <> ${from.createdAt} OR ${id} ${raw(order === "asc" ? ">" : "<")} ${from.id})`,
  ]);
}

type Table = { from: string; time: string; id: string };
const deliveries: Table = { from: `"Delivery" r`, time: "createdAt", id: "id" };
const attempts: Table = { from: `"Attempt" r`, time: "startedAt", id: "deliveryId" };

function selectStretch(table: Table, fixed: Fixed, stretch: Stretch, also: Sql | false = false) {
  const { order, take } = stretch.step;
  const [time, id] = [column(table.time), column(table.id)];
  // PostgreSQL does not know that a column which IS NULL leaves the rest of an index in order.
  const sorted = [...Object.keys(fixed), table.time, table.id];
  return sql`SELECT * FROM (
    SELECT ${time} AS "at", ${id} AS "id" FROM ${raw(table.from)}
    WHERE ${all([isAt(stretch.owner, fixed), isNext(time, id, stretch), also])}
    ORDER BY ${join(sorted.map((name) => sql`${column(name)} ${raw(order)}`))} LIMIT ${take}) s`;
}

export const selectAll = (stretch: Stretch) => selectStretch(deliveries, {}, stretch);

const columnsOf = ({ state, type, code }: DeliveryKind) => ({
  state,
  eventType: type,
  lastCode: code === "not attempted" ? null : code,
});

/** No last code means either no answer or no attempt. */
const isAttempted = ({ code }: DeliveryKind) =>
  typeof code !== "number" && raw(`r."attemptCount" ${code === null ? ">" : "="} 0`);

/** Left to itself, SQLite takes the index of times for a kind that has a null, within a period. */
function byKind({ databaseUrl, owner }: Stretch): Table {
  if (dialectOf(databaseUrl) !== "sqlite") return deliveries;
  const index = owner.endpointId === ALL_ENDPOINTS ? "organization" : "endpoint";
  return { ...deliveries, from: `${deliveries.from} INDEXED BY "Delivery_${index}_kind_idx"` };
}

export const selectKind = (kind: DeliveryKind, stretch: Stretch) =>
  selectStretch(byKind(stretch), columnsOf(kind), stretch, isAttempted(kind));

type Codes = (number | null)[];

/** Of an attempt named `a`. */
const isWanted = (codes: Codes, { gte, lt }: Period) =>
  all([
    sql`COALESCE(a."statusCode", -1) IN (${join(codes.map((code) => code ?? -1))})`,
    gte !== undefined && sql`a."startedAt" >= ${gte}`,
    lt !== undefined && sql`a."startedAt" < ${lt}`,
  ]);

/** A filter picks state, type and code apart, so its kinds are all those made of their values. */
function isOfKinds(kinds: DeliveryKind[]) {
  const listOf = (value: (kind: DeliveryKind) => string | number) =>
    join([...new Set(kinds.map(value))]);
  return sql`EXISTS (
    SELECT 1 FROM "Delivery" d WHERE d."id" = r."deliveryId"
      AND CAST(d."state" AS TEXT) IN (${listOf(({ state }) => state)})
      AND COALESCE(d."eventType", '') IN (${listOf(({ type }) => type ?? "")})
      AND COALESCE(d."lastCode", -1) IN (${listOf((kind) => columnsOf(kind).lastCode ?? -1)})
    LIMIT 1 OFFSET 0)`;
}

/** One select for each code. A delivery with several such attempts is found by its last. */
export function selectAttempts(codes: Codes, kinds: DeliveryKind[] | null, stretch: Stretch) {
  // The OFFSET keeps PostgreSQL from making this a join with the whole table.
  const isLast = sql`NOT EXISTS (
    SELECT 1 FROM "Attempt" a WHERE a."deliveryId" = r."deliveryId" AND a."number" > r."number"
      AND ${isWanted(codes, stretch.period)} LIMIT 1 OFFSET 0)`;
  const also = all([kinds !== null && isOfKinds(kinds), isLast]);
  return codes.map((statusCode) => selectStretch(attempts, { statusCode }, stretch, also));
}

/** The same list for one kind. It reads all the deliveries of that kind, so it suits a rare one. */
export const selectAttemptsOfKind = (codes: Codes, kind: DeliveryKind, stretch: Stretch) => sql`
  SELECT * FROM (
    SELECT r."id" AS "id", (
      SELECT MAX(a."startedAt") FROM "Attempt" a
      WHERE a."deliveryId" = r."id" AND ${isWanted(codes, stretch.period)}) AS "at"
    FROM ${raw(byKind(stretch).from)} WHERE ${all([isAt(stretch.owner, columnsOf(kind)), isAttempted(kind)])}) s
  WHERE ${isNext(raw(`"at"`), raw(`"id"`), stretch)}`;
