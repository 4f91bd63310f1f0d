import { fateOf } from "@/domain/fate";
import { groupBy } from "@/domain/group-by";
import type { Transaction } from "@/server/database/database";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";
import { closeDisabling, readChronicles, type Chronicle } from "@/server/fates/read-chronicles";
import { keysetBatches } from "@/server/lists/keyset";
import { findDeliveriesOfEvents } from "@/server/mirror/find-deliveries-of-events";
import { removeDeliveries } from "@/server/mirror/remove-rows";
import type { Shift } from "@/server/worker/shift";
import { PRUNE_BATCH, pruneBatch } from "./prune-batch";

/** The events that would read as never sent to the endpoint, were their deliveries gone. */
async function findMistakable(tx: Transaction, endpoint: Chronicle, deliveries: Delivery[]) {
  if (endpoint.history.disabled.length === 0) return [];
  const events = await tx.event.findMany({
    where: {
      organizationId: endpoint.organizationId,
      sursaId: { in: deliveries.map((row) => row.eventId) },
    },
    select: { id: true, sursaId: true, type: true, createdAt: true },
  });
  return events
    .filter(
      (event) =>
        fateOf(event, endpoint.history, []).kind === "never-sent" && !endpoint.isDismissed(event),
    )
    .map((event) => event.sursaId);
}

/** An event's deliveries at an endpoint go together or stay together, as each one's state rests on the rest. */
async function findPrunable(
  tx: Transaction,
  endpoint: Chronicle,
  found: { eventId: string }[],
  before: number,
) {
  const deliveries = await findDeliveriesOfEvents(tx, endpoint.id, found);
  const dismissals = await tx.dismissal.findMany({
    where: {
      deliveryId: {
        in: deliveries.filter((row) => row.state === "exhausted").map((row) => row.id),
      },
    },
  });
  const dismissed = new Set(dismissals.map((row) => row.deliveryId));
  const isDone = ({ id, state, createdAt, lastAttemptAt }: Delivery) =>
    (state === "delivered" || state === "recovered" || dismissed.has(id)) &&
    Math.max(createdAt, lastAttemptAt ?? 0) < before;
  const mistakable = new Set(await findMistakable(tx, endpoint, deliveries));
  return [...groupBy(deliveries, (row) => row.eventId)].flatMap(([eventId, siblings]) =>
    siblings.every(isDone) && !mistakable.has(eventId) ? siblings : [],
  );
}

/** The attempt that shows a disabled endpoint at work again may be about to go. */
async function closeDisablings(shift: Shift, endpointId: number) {
  for (const row of await shift.context.db.disabling.findMany({
    where: { endpointId, until: null },
  })) {
    const { since, until } = await closeDisabling(shift.context, row);
    if (until === Infinity) continue;
    await pruneBatch(shift, (tx) =>
      tx.disabling.updateMany({ where: { endpointId, since }, data: { until } }),
    );
  }
}

async function pruneEnded(shift: Shift, endpoint: Chronicle, before: number) {
  const { db } = shift.context;
  const endpointId = endpoint.id;
  let count = 0;
  // A recovered delivery is found through the one that succeeded.
  for (const state of ["exhausted", "delivered"] as const) {
    const batches = keysetBatches(
      ({ where, ...slice }) =>
        db.delivery.findMany({
          where: { endpointId, state, createdAt: { lt: before }, AND: where },
          select: { id: true, createdAt: true, eventId: true },
          ...slice,
        }),
      PRUNE_BATCH,
    );
    for await (const found of batches) {
      count += await pruneBatch(shift, async (tx) => {
        const running = { endpointId, step: { notIn: ["preview" as const, "done" as const] } };
        if ((await tx.jobPart.count({ where: running })) > 0) return 0;
        const prunable = await findPrunable(tx, endpoint, found, before);
        await removeDeliveries(tx, prunable);
        return prunable.length;
      });
    }
  }
  return count;
}

/** Prunes the endpoint's resolved deliveries that ended before `cutoff`, and says how many they were. */
export async function pruneDeliveries(
  shift: Shift,
  { id, organizationId }: Pick<Endpoint, "id" | "organizationId">,
  cutoff: number,
) {
  const { context } = shift;
  const { db } = context;
  const endpointId = id;
  if (!(await db.delivery.findFirst({ where: { endpointId, createdAt: { lt: cutoff } } })))
    return 0;
  await closeDisablings(shift, endpointId);
  const [endpoint] = await readChronicles(context, organizationId, { id });
  if (!endpoint) return 0;

  // Failures in a row are counted from the last success, so that stays while any failure does.
  const success = await db.attempt.findFirst({
    where: { endpointId, statusCode: { gte: 200, lt: 300 } },
    orderBy: { startedAt: "desc" },
  });
  const count = await pruneEnded(shift, endpoint, Math.min(cutoff, success?.startedAt ?? 0));
  if (success && success.startedAt >= cutoff) return count;
  const failure = await db.attempt.findFirst({
    where: {
      endpointId,
      deliveryId: { not: success?.deliveryId },
      OR: [{ statusCode: null }, { statusCode: { gte: 300 } }, { statusCode: { lt: 200 } }],
    },
  });
  return failure ? count : count + (await pruneEnded(shift, endpoint, cutoff));
}
