import type { Transaction } from "@/server/database/database";
import { upsertRows } from "@/server/database/upsert-rows";
import type { Change } from "@/server/mirror/change";

/** Notes each 410, as it disables the endpoint and so dates what was never sent. */
export async function keepDisablings(tx: Transaction, changes: Change[]) {
  const rows = changes.flatMap((change) => {
    if (change.kind !== "delivery-added" && change.kind !== "delivery-changed") return [];
    const { organizationId, endpointId } = change.after;
    const attempts = change.kind === "delivery-added" ? change.attempts : change.attempts?.after;
    return (attempts ?? []).flatMap(({ statusCode, startedAt: since }, i, all) =>
      statusCode === 410
        ? { organizationId, endpointId, since, until: all[i + 1]?.startedAt ?? null }
        : [],
    );
  });
  await upsertRows(tx, "Disabling", ["endpointId", "since"], rows);
}
