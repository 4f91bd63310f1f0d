import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { counted, formatCount } from "@/domain/count";
import { groupBy } from "@/domain/group-by";
import { LARGEST_JOB, LARGEST_SELECTION } from "@/domain/replay";
import { fail, succeed } from "@/domain/result";
import type { Delivery } from "@/server/database/generated/sqlite/client";
import { deliveryFilter } from "@/server/deliveries/delivery-filter";
import { countDeliveries, searchDeliveries } from "@/server/deliveries/search-deliveries";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { sursaId } from "@/server/input/sursa-id";
import { seekBatches } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";

const selection = z
  .array(endpointInput.extend({ id: sursaId }))
  .max(
    LARGEST_SELECTION,
    `A selection holds at most ${formatCount(LARGEST_SELECTION)} deliveries.`,
  );

// Not a union, whose error would hide what is wrong with a filter.
export const replaySet = z
  .object({ filter: deliveryFilter.optional(), deliveries: selection.optional() })
  .refine(({ filter, deliveries }) => !filter !== !deliveries, "Give a filter or a selection.");

/** All that a job needs of a delivery, since a preview holds up to 100,000 at once. */
function toMatch({
  id,
  endpointId,
  sursaId,
  eventId,
  eventType,
  sequence,
  state,
  createdAt,
}: Delivery) {
  return { id, endpointId, sursaId, eventId, eventType, sequence, state, createdAt };
}

export type Match = ReturnType<typeof toMatch>;

const tooMany = fail({
  kind: "invalid",
  message: `More than ${formatCount(LARGEST_JOB)} deliveries match, which is the limit of one job. Narrow the filter, by period for instance.`,
});

/** "exhausted deliveries, type card.*, from 7d". The job names its endpoints itself. */
function describeSource({
  state,
  type,
  code,
  attempt,
  from,
  to,
  tz,
}: z.output<typeof deliveryFilter>) {
  const terms = Object.entries({ type, code, attempt, from, to, in: (from ?? to) && tz });
  const given = terms.flatMap(([name, value]) => (value ? `${name} ${value}` : []));
  return [`${state ?? "all"} deliveries`, ...given].join(", ");
}

async function matchFilter(scope: Scope, filter: z.output<typeof deliveryFilter>) {
  const count = await countDeliveries(scope, filter, LARGEST_JOB + 1);
  if (count.ok && count.value > LARGEST_JOB) return tooMany;
  const seek = await searchDeliveries(scope, filter);
  if (!seek.ok) return seek;
  const matches: Match[] = [];
  for await (const batch of seekBatches(seek.value)) {
    matches.push(...batch.map(({ delivery }) => toMatch(delivery)));
    await letOthersRun();
  }
  return succeed({ matches, source: describeSource(filter) });
}

async function matchSelection(scope: Scope, selected: z.output<typeof selection>) {
  const matches: Match[] = [];
  for (const [endpointId, own] of groupBy(selected, (each) => each.endpointId)) {
    const endpoint = await findEndpoint(scope, endpointId);
    if (!endpoint.ok) return endpoint;
    const ids = [...new Set(own.map(({ id }) => id))];
    const where = { endpointId: endpoint.value.id, sursaId: { in: ids } };
    matches.push(...(await scope.db.delivery.findMany({ where })).map(toMatch));
  }
  const source = counted(matches.length, "selected delivery", "selected deliveries");
  return succeed({ matches, source });
}

/** The deliveries of a filter or a selection, and words for where they came from. */
export const matchDeliveries = (
  scope: Scope,
  { filter, deliveries = [] }: z.output<typeof replaySet>,
) => (filter ? matchFilter(scope, filter) : matchSelection(scope, deliveries));
