import type { Transaction } from "@/server/database/database";
import { upsertRows } from "@/server/database/upsert-rows";
import { attemptsAfter, type Change, deliveryChangesIn } from "@/server/mirror/change";

/** Notes each 410, as it disables the endpoint and so dates what was never sent. */
export async function keepDisablings(tx: Transaction, changes: Change[]) {
  const rows = deliveryChangesIn(changes).flatMap((change) => {
    const { organizationId, endpointId } = change.after;
    return attemptsAfter(change).flatMap(({ statusCode, startedAt: since }, i, all) =>
      statusCode === 410
        ? { organizationId, endpointId, since, until: all[i + 1]?.startedAt ?? null }
        : [],
    );
  });
  await upsertRows(tx, "Disabling", ["endpointId", "since"], rows);
}
