import { isSuccess } from "@/domain/attempt";
import { isPending } from "@/domain/delivery-state";
import { groupBy } from "@/domain/group-by";
import { attemptsSpent, MAX_ATTEMPTS } from "@/domain/retry-schedule";
import type { Transaction } from "@/server/database/database";
import type { Delivery } from "@/server/database/generated/sqlite/client";
import { type Change, type DeliveryChange, deliveryChangesIn } from "./change";
import { findDeliveriesOfEvents } from "./find-deliveries-of-events";
import { findFirstInQueue } from "./find-first-in-queue";

/** Keeps the columns of an endpoint that follow from its deliveries, without reading its history. */
export async function summarizeEndpoints(tx: Transaction, changes: Change[]) {
  const ofDeliveries = deliveryChangesIn(changes);
  for (const [id, own] of groupBy(ofDeliveries, (change) => change.after.endpointId)) {
    const { latest, failures } = await readCurrentRun(tx, id);
    const head = latest && isUnderWay(latest) ? latest : await findFirstInQueue(tx, id);
    await tx.endpoint.update({
      where: { id },
      select: { id: true },
      data: {
        pendingCount: { increment: pendingGrowth(own) },
        exhaustedCount: { increment: await exhaustedGrowth(tx, id, own) },
        headId: head?.id ?? null,
        latestId: latest?.id ?? null,
        failureStreak: failures.length,
        failingSince: failures[0]?.startedAt ?? null,
      },
    });
  }
}

const beforeOf = (change: DeliveryChange) => ("before" in change ? [change.before] : []);
const isExhausted = (row: Delivery) => row.state === "exhausted";

/** With all nine attempts spent, a pending delivery was reused and waits its turn again. */
const isUnderWay = (row: Pick<Delivery, "state" | "attemptCount">) =>
  row.state === "retrying" && attemptsSpent(row.attemptCount) < MAX_ATTEMPTS;

function pendingGrowth(changes: DeliveryChange[]) {
  const count = (rows: Delivery[]) => rows.filter((row) => isPending(row.state)).length;
  return count(changes.map((change) => change.after)) - count(changes.flatMap(beforeOf));
}

/** The count is of events, so it takes the unchanged deliveries of those events too. */
async function exhaustedGrowth(tx: Transaction, endpointId: number, changes: DeliveryChange[]) {
  const before = changes.flatMap(beforeOf).filter(isExhausted);
  const after = changes.map((change) => change.after).filter(isExhausted);
  if (before.length + after.length === 0) return 0;
  const changed = new Set(changes.map((change) => change.after.id));
  const siblings = await findDeliveriesOfEvents(tx, endpointId, [...before, ...after]);
  const others = siblings.filter((row) => isExhausted(row) && !changed.has(row.id));
  const count = (rows: Delivery[]) => new Set([...rows, ...others].map((row) => row.eventId)).size;
  return count(after) - count(before);
}

/** The delivery with the latest attempt, and the attempts since the last success, oldest first. */
async function readCurrentRun(tx: Transaction, endpointId: number) {
  const success = await tx.attempt.findFirst({
    where: { endpointId, statusCode: { gte: 200, lt: 300 } },
    orderBy: { startedAt: "desc" },
    select: { startedAt: true },
  });
  const attempts = await tx.attempt.findMany({
    where: { endpointId, startedAt: { gte: success?.startedAt ?? 0 } },
    select: {
      startedAt: true,
      number: true,
      statusCode: true,
      delivery: {
        select: { id: true, state: true, attemptCount: true, createdAt: true, sequence: true },
      },
    },
  });
  // Attempts share a timestamp when Sursa gives whole seconds. The queue's order then decides.
  attempts.sort(
    (a, b) =>
      a.startedAt - b.startedAt ||
      Number(isUnderWay(a.delivery)) - Number(isUnderWay(b.delivery)) ||
      a.delivery.createdAt - b.delivery.createdAt ||
      (a.delivery.sequence ?? 0) - (b.delivery.sequence ?? 0) ||
      a.delivery.id - b.delivery.id ||
      a.number - b.number,
  );
  const lastSuccess = attempts.findLastIndex((attempt) => isSuccess(attempt.statusCode));
  return { latest: attempts.at(-1)?.delivery, failures: attempts.slice(lastSuccess + 1) };
}
