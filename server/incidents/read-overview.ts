import type { Overview } from "@/domain/overview";
import type { Scope } from "@/server/scope";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { listIncidents } from "./list-incidents";

export async function readOverview(scope: Scope): Promise<Overview> {
  const { db, organization } = scope;
  const live = { organizationId: organization.id, deletedAt: null };
  // In this order, so that what sync reads meanwhile cannot pass as both read and untroubled.
  const sync = await readSyncStatus(scope, organization.id);
  const read = await db.endpoint.count({
    where: {
      ...live,
      deliveriesReadAt: { not: null },
      sync: { history: "complete", trouble: null },
    },
  });
  const incidents = await listIncidents(scope);
  const total = await db.endpoint.count({ where: live });
  return { incidents, endpoints: { total, unread: Math.max(0, total - read) }, sync };
}
