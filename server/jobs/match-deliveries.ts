import { setImmediate as letOthersRun } from "node:timers/promises";
import { z } from "zod";
import { counted, formatCount } from "@/domain/count";
import { LARGEST_JOB, LARGEST_SELECTION } from "@/domain/replay";
import { fail, succeed } from "@/domain/result";
import type { Delivery, Prisma } from "@/server/database/generated/sqlite/client";
import { deliveryConditions, deliveryFilter } from "@/server/deliveries/delivery-filter";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { describeFilter } from "@/server/exports/export";
import { keysetBatches } from "@/server/lists/keyset";
import { groupBy } from "@/server/mirror/group-by";
import type { Scope } from "@/server/scope";
import { sursaId } from "@/server/sursa-id";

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

const select = {
  id: true,
  endpointId: true,
  sursaId: true,
  eventId: true,
  eventType: true,
  sequence: true,
  state: true,
  createdAt: true,
} satisfies Prisma.DeliverySelect;

export type Match = Pick<Delivery, keyof typeof select>;

const tooMany = fail({
  kind: "invalid",
  message: `More than ${formatCount(LARGEST_JOB)} deliveries match, which is the limit of one job. Narrow the filter, by period for instance.`,
});

async function matchFilter(scope: Scope, filter: z.output<typeof deliveryFilter>) {
  const { delivery } = scope.db;
  const conditions = await deliveryConditions(scope, filter);
  if ((await delivery.count({ where: conditions, take: LARGEST_JOB + 1 })) > LARGEST_JOB) {
    return tooMany;
  }
  const matches: Match[] = [];
  const batches = keysetBatches(({ where, ...slice }) =>
    delivery.findMany({ where: { AND: [conditions, where] }, select, ...slice }),
  );
  for await (const batch of batches) {
    matches.push(...batch);
    await letOthersRun();
  }
  const narrowed = { ...filter, tz: (filter.from ?? filter.to) && filter.tz };
  return succeed({ matches, source: `deliveries with ${describeFilter(narrowed)}` });
}

async function matchSelection(scope: Scope, selected: z.output<typeof selection>) {
  const matches: Match[] = [];
  for (const [endpointId, own] of groupBy(selected, (each) => each.endpointId)) {
    const endpoint = await findEndpoint(scope, endpointId);
    if (!endpoint.ok) return endpoint;
    const ids = [...new Set(own.map(({ id }) => id))];
    const where = { endpointId: endpoint.value.id, sursaId: { in: ids } };
    matches.push(...(await scope.db.delivery.findMany({ where, select })));
  }
  const source = counted(matches.length, "selected delivery", "selected deliveries");
  return succeed({ matches, source });
}

/** The deliveries of a filter or a selection, and words for where they came from. */
export const matchDeliveries = (
  scope: Scope,
  { filter, deliveries = [] }: z.output<typeof replaySet>,
) => (filter ? matchFilter(scope, filter) : matchSelection(scope, deliveries));
