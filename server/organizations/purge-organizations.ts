import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";
import { unindexEvents } from "@/server/search/text-index";
import { releaseLease, renewLease, takeLease } from "@/server/worker/lease";

/** Deletes one batch of an organization's rows. False when it found none. */
type Step = (tx: Transaction, organizationId: number) => Promise<boolean>;

const take = 250;
/** SQLite has one writer, and those who wait for their turn try every few milliseconds. */
const PAUSE_MS = 10;

const withIds = (rows: { id: number }[]) => ({ where: { id: { in: rows.map(({ id }) => id) } } });

const events: Step = async (tx, organizationId) => {
  const select = { id: true, createdAt: true };
  const rows = await tx.event.findMany({
    where: { organizationId },
    orderBy: { createdAt: "asc" },
    select,
    take,
  });
  await unindexEvents(tx, rows);
  await tx.event.deleteMany(withIds(rows));
  return rows.length > 0;
};

const jobs: Step = async (tx, organizationId) => {
  const job = await tx.job.findFirst({ where: { organizationId }, select: { id: true } });
  if (!job) return false;
  const part = await tx.jobPart.findFirst({ where: { jobId: job.id }, select: { id: true } });
  const where = { partId: part?.id ?? -1 };
  const first = await tx.jobItem.findFirst({ where, orderBy: { position: "asc" } });
  if (first)
    await tx.jobItem.deleteMany({ where: { ...where, position: { lt: first.position + take } } });
  else if (part) await tx.jobPart.deleteMany(withIds([part]));
  else await tx.job.deleteMany(withIds([job]));
  return true;
};

const endpoints: Step = async (tx, organizationId) => {
  const select = { id: true };
  const endpoint = await tx.endpoint.findFirst({ where: { organizationId }, select });
  if (!endpoint) return false;
  const where = { endpointId: endpoint.id };
  const rows = await tx.delivery.findMany({ where, orderBy: { createdAt: "asc" }, select, take });
  const pruned = await tx.prunedDelivery.findMany({ where, orderBy: { sursaId: "asc" }, take });
  await tx.delivery.deleteMany(withIds(rows));
  await tx.prunedDelivery.deleteMany({
    where: { ...where, sursaId: { in: pruned.map(({ sursaId }) => sursaId) } },
  });
  if (rows.length + pruned.length === 0) await tx.endpoint.deleteMany(withIds([endpoint]));
  return true;
};

/** A series of one endpoint at a time, which retention keeps to some thousand rows. */
const rollups: Step = async (tx, organizationId) => {
  const select = { series: true, endpointId: true };
  const first = await tx.rollup.findFirst({ where: { organizationId }, select });
  if (first) await tx.rollup.deleteMany({ where: { organizationId, ...first } });
  return first !== null;
};

const auditLog: Step = async (tx, organizationId) => {
  const rows = await tx.auditEntry.findMany({
    where: { organizationId },
    orderBy: { createdAt: "asc" },
    select: { id: true },
    take,
  });
  await tx.auditEntry.deleteMany(withIds(rows));
  return rows.length > 0;
};

/** The tables that grow with history. The rest go with the organization's own row. */
const steps = [events, jobs, endpoints, rollups, auditLog];

async function purge(context: Context, organizationId: number, signal: AbortSignal) {
  const { db } = context;
  // Its last worker has stopped once the lease is free, and no other replica purges meanwhile.
  const lease = await takeLease(context, organizationId);
  if (!lease) return;
  for (const step of steps) {
    while (await db.$transaction((tx) => step(tx, organizationId))) {
      if (signal.aborted || !(await renewLease(context, lease)))
        return releaseLease(context, lease);
      await sleep(PAUSE_MS);
    }
  }
  await db.$transaction([
    db.requestBudget.deleteMany({ where: { key: String(organizationId) } }),
    db.organization.deleteMany({ where: { id: organizationId } }),
  ]);
}

/** Deletes what removed organizations left, in batches that hold up no other writer. */
export async function purgeOrganizations(context: Context, signal: AbortSignal) {
  const removed = await context.db.organization.findMany({ where: { removedAt: { not: null } } });
  for (const { id } of removed) await purge(context, id, signal);
}
