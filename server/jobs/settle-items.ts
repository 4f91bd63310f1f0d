import { isPending } from "@/domain/delivery-state";
import { PATIENCE, redeliveryFate } from "@/domain/redelivery-outcome";
import { DAY } from "@/domain/time";
import type { Transaction } from "@/server/database/database";
import type { Delivery, JobItem } from "@/server/database/generated/sqlite/client";
import { toDeliveryRow } from "@/server/deliveries/delivery-row";
import { findDeliveriesOfEvents } from "@/server/mirror/find-deliveries-of-events";
import type { Next, PartRun } from "./part-run";
import { ATTEMPT_SPAN } from "./unblock-endpoint";

/** Longer than Sursa's retries, so a delivery that was queued when its job ended has ended too. */
const SETTLE_SPAN = 4 * DAY;

const openStates: JobItem["state"][] = ["sending", "queued", "failing"];

type Verdict = Pick<JobItem, "state" | "note">;

export async function saveItem(
  tx: Transaction,
  { partId, position }: JobItem,
  data: Partial<JobItem>,
) {
  await tx.jobItem.updateMany({ where: { partId, position }, data });
  if (data.state !== "accepted") return;
  await tx.jobPart.updateMany({ where: { id: partId }, data: { redelivered: { increment: 1 } } });
}

function judge(run: PartRun, item: JobItem, deliveries: Delivery[]): Verdict | null {
  const own = deliveries.filter(({ eventId }) => eventId === item.eventId);
  const rows = own.map((delivery) => toDeliveryRow(delivery, run.row));
  const fate = redeliveryFate(item.attemptsBefore, rows, run.scope.now());
  if (fate.kind === "accepted") return { state: "accepted", note: `Answered ${fate.answer}.` };
  if (fate.kind === "failed") {
    const state = isPending(fate.delivery.state) ? "failing" : "exhausted";
    return { state, note: `Failed with ${fate.answer}.` };
  }
  if (fate.kind === "queued") return { state: "queued", note: null };

  const sentAt = item.sentAt ?? 0;
  if (item.state === "sending" && run.isReadAfter(sentAt + PATIENCE)) {
    const note = "Sursa’s reply was lost, and it lists no new delivery. It was not sent again.";
    return { state: "unknown", note };
  }
  return run.endpoint.head === null && run.isReadAfter(sentAt + ATTEMPT_SPAN)
    ? { state: "unknown", note: "Sursa accepted the request, but lists no new attempt." }
    : null;
}

/** Records what the mirror shows of the items that were sent, and returns those still open. */
export async function settleItems(run: PartRun) {
  const { db } = run.scope;
  const items = await db.jobItem.findMany({
    where: { partId: run.part.id, state: { in: openStates } },
  });
  if (items.length === 0) return items;
  const deliveries = await findDeliveriesOfEvents(db, run.row.id, items);
  const judged = items.map((item) => ({ item, verdict: judge(run, item, deliveries) ?? item }));
  const changed = judged.filter(
    ({ item, verdict }) => verdict.state !== item.state || verdict.note !== item.note,
  );
  if (changed.length > 0) {
    await run.write(async (tx) => {
      for (const { item, verdict } of changed) await saveItem(tx, item, verdict);
    });
  }
  return judged
    .map(({ item, verdict }) => ({ ...item, ...verdict }))
    .filter(({ state }) => openStates.includes(state));
}

/** An ended part sends nothing, but what it left in Sursa's queue still gets its result. */
export async function settleLeftovers(run: PartRun): Promise<Next> {
  const { id, endedAt } = run.part;
  const open = await settleItems(run);
  const age = run.scope.now() - (endedAt ?? 0);
  if (open.length > 0 && age < SETTLE_SPAN) return age < ATTEMPT_SPAN ? run.awaitReading() : "wait";
  await run.write((tx) =>
    tx.jobPart.updateMany({ where: { id, step: "settle" }, data: { step: "done" } }),
  );
  return "wait";
}
