import type { Shift } from "@/server/worker/shift";
import { readFirstSync } from "./read-sync-status";
import { loadOrganizationSync, saveOrganizationSync } from "./sync-run";

/** Keeps how a cycle went for the pages, and logs when that changes. */
export async function reportCycle(shift: Shift, trouble: string | null) {
  const { context, organization } = shift;
  const sync = await loadOrganizationSync(shift);
  const now = context.now();
  if (trouble !== null) {
    if (trouble === sync.trouble) return;
    context.log.warn({ org: organization.slug }, `Sync is failing. ${trouble}`);
    await saveOrganizationSync(shift, { trouble, troubleSince: sync.troubleSince ?? now });
    return;
  }
  if (sync.trouble !== null) context.log.info({ org: organization.slug }, "Sync works again.");
  // Just after an outage, endpoints that it kept from being read would count as done.
  const isDone = sync.trouble === null && (await readFirstSync(context, sync)) === null;
  await saveOrganizationSync(shift, {
    lastGoodAt: now,
    trouble: null,
    troubleSince: null,
    firstSyncDoneAt: sync.firstSyncDoneAt ?? (isDone ? now : null),
  });
}
