import { overtakenCaution } from "@/domain/caution";
import { isPending } from "@/domain/delivery-state";
import { countAttempts } from "@/domain/redelivery-outcome";
import type { Delivery, JobItem } from "@/server/database/generated/sqlite/client";
import { findOvertaker } from "@/server/deliveries/read-cautions";
import { redeliver } from "@/server/deliveries/redeliver";
import { findDeliveriesOfEvents } from "@/server/mirror/find-deliveries-of-events";
import type { PartRun } from "./part-run";
import { saveItem } from "./settle-items";

/** What has happened since the plan that makes sending the item needless or harmful. */
async function reconsider(
  run: PartRun,
  item: JobItem,
  deliveries: Delivery[],
): Promise<Partial<JobItem> | null> {
  if (deliveries.some(({ state }) => isPending(state))) {
    return { state: "queued", sentAt: run.scope.now(), attemptsBefore: countAttempts(deliveries) };
  }
  if (run.job.kind === "replay") return null;
  if (deliveries.some(({ state }) => state === "delivered")) {
    return { state: "accepted", note: "It had been redelivered already." };
  }
  const overtaker = item.insisted ? null : await findOvertaker(run.scope, run.row.id, item);
  return overtaker && { state: "omitted", note: overtakenCaution(overtaker).text };
}

/** Asks Sursa for one redelivery, and says whether the next may follow at once. */
export async function sendItem(run: PartRun, item: JobItem) {
  const { scope, row, endpoint } = run;
  const save = (data: Partial<JobItem>) => run.write((tx) => saveItem(tx, item, data));
  const deliveries = await findDeliveriesOfEvents(scope.db, row.id, [item]);
  const instead = await reconsider(run, item, deliveries);
  if (instead) return save(instead).then(() => true);

  const attemptsBefore = countAttempts(deliveries);
  const errand = run.errand((tx) =>
    saveItem(tx, item, { state: "sending", sentAt: scope.now(), attemptsBefore }),
  );
  const ticket = await redeliver(errand, { endpointId: endpoint.id, deliveryId: item.deliveryId });
  if (ticket.ok) {
    const { at, replyLost } = ticket.value;
    await save({ state: replyLost ? "sending" : "queued", sentAt: at });
    return !replyLost;
  }
  const { passing, message } = ticket.failure;
  if (!passing) return save({ state: "refused", note: message }).then(() => true);
  await save({ state: "planned", sentAt: null });
  await run.save({ note: message });
  return false;
}
