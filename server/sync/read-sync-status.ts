import type { EndpointSyncStatus, SyncStatus } from "@/domain/sync-status";
import type { Context } from "@/server/context";
import type { OrganizationSync } from "@/server/database/generated/sqlite/client";
import { readMissingRoutes } from "./note-missing-route";

export async function readSyncStatus(
  context: Context,
  organizationId: number,
): Promise<SyncStatus> {
  const { db, settings } = context;
  const [sync, missingRoutes, ofEndpoints] = await Promise.all([
    db.organizationSync.findUnique({ where: { organizationId } }),
    readMissingRoutes(context, organizationId),
    db.endpointSync.findMany({
      where: { organizationId, warning: { not: null }, endpoint: { deletedAt: null } },
      select: { warning: true },
      take: 5,
    }),
  ]);
  const warnings = [sync?.listWarning, sync?.feedWarning, ...ofEndpoints.map((row) => row.warning)];
  return {
    lastGoodAt: sync?.lastGoodAt ?? null,
    intervalMs: settings.syncIntervalMs,
    trouble:
      sync?.trouble && sync.troubleSince
        ? { message: sync.trouble, since: sync.troubleSince }
        : null,
    firstSync: sync ? await readFirstSync(context, sync) : { endpointsDone: 0, endpointsTotal: 0 },
    missingRoutes,
    warnings: [...new Set(warnings.flatMap((warning) => warning ?? []))],
  };
}

/** An endpoint whose deliveries cannot be read says so itself, and does not hold up the rest. */
export async function readFirstSync({ db }: Context, sync: OrganizationSync) {
  if (sync.firstSyncDoneAt !== null) return null;
  const live = { organizationId: sync.organizationId, deletedAt: null };
  const done = { OR: [{ history: { not: "reading" as const } }, { trouble: { not: null } }] };
  const [endpointsDone, endpointsTotal] = await Promise.all([
    db.endpoint.count({ where: { ...live, sync: done } }),
    db.endpoint.count({ where: live }),
  ]);
  const hasLists = sync.lastGoodAt !== null && sync.feedReadUntil !== null;
  return hasLists && endpointsDone === endpointsTotal ? null : { endpointsDone, endpointsTotal };
}

export async function readEndpointSyncStatus(
  { db }: Context,
  endpointId: number,
): Promise<EndpointSyncStatus> {
  const select = { history: true, trouble: true };
  const sync = await db.endpointSync.findUnique({ where: { endpointId }, select });
  return sync ?? { history: "reading", trouble: null };
}
