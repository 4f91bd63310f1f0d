import { sumOf } from "@/domain/count";
import { succeed, type Result } from "@/domain/result";
import type { Transaction } from "@/server/database/database";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";
import { inUnions, queryRows, raw, sql, type Numeric, type Sql } from "@/server/database/sql";
import { findOwner } from "@/server/endpoints/find-owner";
import { type Keyed, mergeSteps, type Seek, type Step } from "@/server/lists/keyset";
import { periodBounds } from "@/server/lists/period";
import { kindNamed, kindOf } from "@/server/rollups/delivery-kind";
import { readTotals } from "@/server/rollups/read-rollups";
import { codesIn } from "@/server/rollups/tally";
import type { Scope } from "@/server/scope";
import { matchesCode, matchesKind, type DeliveryFilter } from "./delivery-filter";
import {
  selectAll,
  selectAttempts,
  selectAttemptsOfKind,
  selectKind,
  type Stretch,
} from "./delivery-ranges";

const endpointFields = {
  sursaId: true,
  url: true,
  description: true,
  status: true,
  deletedAt: true,
} as const;

/** `createdAt` is its place in the list, which for a filter on attempts is the attempt's time. */
export type FoundDelivery = Keyed & {
  delivery: Delivery;
  endpoint: Pick<Endpoint, keyof typeof endpointFields>;
};

const total = (counted: { count: number }[]) => sumOf(counted, ({ count }) => count);

async function planSelects(db: Transaction, filter: DeliveryFilter, stretch: Stretch) {
  const { state, type, code, attempt } = filter;
  const byKind = Boolean(state || type || code);
  const kinds = Object.entries(byKind ? await readTotals(db, stretch.owner, "kinds") : {})
    .map(([name, count]) => ({ ...kindNamed(name), count }))
    .filter((kind) => matchesKind(filter, kind) && !(attempt && kind.code === "not attempted"));
  if (!attempt)
    return byKind ? kinds.map((kind) => selectKind(kind, stretch)) : [selectAll(stretch)];

  const attempts = codesIn(await readTotals(db, stretch.owner, "codes")).filter((seen) =>
    matchesCode(attempt, seen.code),
  );
  const codes = attempts.map((seen) => seen.code);
  if (codes.length === 0 || (byKind && kinds.length === 0)) return [];
  // No index holds both. Either all of the kinds are checked, or attempts until a page is of them.
  const isRare = byKind && total(kinds) ** 2 < stretch.step.take * total(attempts);
  return isRare
    ? kinds.map((kind) => selectAttemptsOfKind(codes, kind, stretch))
    : selectAttempts(codes, byKind ? kinds : null, stretch);
}

/** Gives the selects for any step through the list. */
async function planFor(scope: Scope, filter: DeliveryFilter) {
  const found = await findOwner(scope, filter.endpointId);
  if (!found.ok) return found;
  const list = {
    databaseUrl: scope.settings.databaseUrl,
    owner: found.value,
    period: periodBounds(filter, scope.now()),
  };
  return succeed((step: Step) => planSelects(scope.db, filter, { ...list, step }));
}

async function mergeKeys(db: Transaction, selects: Sql[], step: Step) {
  const { order, take } = step;
  const parts: Keyed[][] = [];
  for (const union of inUnions(selects)) {
    const rows = await queryRows<{ at: number; id: Numeric }>(
      db,
      sql`SELECT * FROM (${union}) u ORDER BY "at" ${raw(order)}, "id" ${raw(order)} LIMIT ${take}`,
    );
    parts.push(rows.map(({ at, id }) => ({ createdAt: Number(at), id: Number(id) })));
  }
  return mergeSteps(parts, step);
}

async function load(db: Transaction, keys: Keyed[]): Promise<FoundDelivery[]> {
  const rows = await db.delivery.findMany({
    where: { id: { in: keys.map(({ id }) => id) } },
    include: { endpoint: { select: endpointFields } },
  });
  const byId = new Map(rows.map((row) => [row.id, row]));
  return keys.flatMap((key) => {
    const delivery = byId.get(key.id);
    return delivery ? { ...key, delivery, endpoint: delivery.endpoint } : [];
  });
}

/**
 * The way through the deliveries that match. The rollups say which kinds of delivery exist, and the
 * next page of each matching kind is merged. So a rare value, or several filters together, cost no
 * more in a long history than in a short one, and need no index of their own.
 */
export async function searchDeliveries(
  scope: Scope,
  filter: DeliveryFilter,
): Promise<Result<Seek<FoundDelivery>>> {
  const { db } = scope;
  const plan = await planFor(scope, filter);
  if (!plan.ok) return plan;

  // A row may change or go between the two queries. A short page would pass for the last one.
  return succeed(async (first) => {
    const rows: FoundDelivery[] = [];
    for (let step = first; ;) {
      const keys = await mergeKeys(db, await plan.value(step), step);
      rows.push(
        ...(await load(db, keys)).filter((row) => matchesKind(filter, kindOf(row.delivery))),
      );
      if (rows.length >= first.take || keys.length < step.take) return rows.slice(0, first.take);
      step = { ...step, from: keys.at(-1) };
    }
  });
}

/** How many deliveries match, counting no further than `cap`. */
export async function countDeliveries(scope: Scope, filter: DeliveryFilter, cap: number) {
  const plan = await planFor(scope, filter);
  if (!plan.ok) return plan;
  let count = 0;
  for (const union of inUnions(await plan.value({ order: "desc", take: cap }))) {
    const [row] = await queryRows<{ count: Numeric }>(
      scope.db,
      sql`SELECT COUNT(*) AS "count" FROM (SELECT 1 FROM (${union}) u LIMIT ${cap - count}) c`,
    );
    count += Number(row?.count ?? 0);
  }
  return succeed(count);
}
