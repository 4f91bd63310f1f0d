import type { Attempt } from "@/domain/attempt";
import { groupBy } from "@/domain/group-by";
import type { Transaction } from "@/server/database/database";
import { upsertRows } from "@/server/database/upsert-rows";
import { attemptsAfter, type DeliveryChange } from "./change";

/** The attempts of each delivery, oldest first. */
export async function readAttempts(
  tx: Transaction,
  deliveryIds: number[],
): Promise<Map<number, Attempt[]>> {
  if (deliveryIds.length === 0) return new Map();
  const rows = await tx.attempt.findMany({ where: { deliveryId: { in: deliveryIds } } });
  rows.sort((a, b) => a.number - b.number);
  return groupBy(rows, (row) => row.deliveryId);
}

export async function replaceAttempts(tx: Transaction, changes: DeliveryChange[]) {
  const rows = [];
  for (const change of changes) {
    const { id: deliveryId, organizationId, endpointId, attemptCount } = change.after;

    for (const [index, attempt] of attemptsAfter(change).entries()) {
      rows.push({ organizationId, endpointId, deliveryId, number: index + 1, ...attempt });
    }
    if (change.kind === "delivery-changed" && change.before.attemptCount > attemptCount) {
      await tx.attempt.deleteMany({ where: { deliveryId, number: { gt: attemptCount } } });
    }
  }
  await upsertRows(tx, "Attempt", ["deliveryId", "number"], rows);
}
