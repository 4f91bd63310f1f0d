import type { Transaction } from "@/server/database/database";
import { upsertRows } from "@/server/database/upsert-rows";
import { attemptsAfter, type Change, deliveryChangesIn } from "@/server/mirror/change";
import { readRollups } from "./read-rollups";
import { addCounts, Tally } from "./tally";

/** Takes each row out of the rollups as it was, and puts it in as it is. */
export async function keepRollups(tx: Transaction, changes: Change[]) {
  const tally = new Tally();
  let organizationId = 0;
  for (const change of deliveryChangesIn(changes)) {
    const { endpointId } = change.after;
    organizationId = change.after.organizationId;
    tally.addDelivery(change.after, 1);
    tally.addAttempts(endpointId, attemptsAfter(change), 1);
    if (change.kind === "delivery-added") continue;
    tally.addDelivery(change.before, -1);
    tally.addAttempts(endpointId, change.attempts?.before ?? [], -1);
  }
  await applyTally(tx, organizationId, tally);
}

/** Reading and then writing is safe, as the mirror's writers take turns. */
export async function applyTally(tx: Transaction, organizationId: number, tally: Tally) {
  const differences = tally.differences();
  const stored = await readRollups(tx, organizationId, differences);
  const rows = [];
  for (const { counts, ...key } of differences) {
    const left = Object.entries(addCounts(stored(key), counts)).filter(([, count]) => count !== 0);
    const where = { organizationId, ...key };
    if (left.length === 0) await tx.rollup.deleteMany({ where });
    else rows.push({ ...where, counts: JSON.stringify(Object.fromEntries(left)) });
  }
  await upsertRows(tx, "Rollup", ["organizationId", "series", "endpointId", "start"], rows);
}
