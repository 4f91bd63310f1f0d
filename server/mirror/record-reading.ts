import { FEED_SPAN } from "@/domain/event";
import type { Transaction } from "@/server/database/database";
import type { Change } from "./change";
import type { SightingOf } from "./sighting";

export async function recordQueueRead(
  tx: Transaction,
  organizationId: number,
  { endpointId, inFullSince: since, at }: SightingOf<"queue-read">,
): Promise<Change[]> {
  await tx.endpoint.updateMany({
    where: { id: endpointId, OR: [{ deliveriesReadAt: null }, { deliveriesReadAt: { lt: at } }] },
    data: { deliveriesReadAt: at },
  });
  if (since === null) return [];
  return recordPeriod(tx, organizationId, { kind: "period-read", endpointId, since, at });
}

/** Adds the period, merged with those that it touches. */
export async function recordPeriod(
  tx: Transaction,
  organizationId: number,
  { endpointId, at, ...period }: SightingOf<"period-read">,
): Promise<Change[]> {
  const since = Math.max(period.since, at - FEED_SPAN);
  const where = { organizationId, endpointId, until: { gte: since }, since: { lte: at } };
  const touched = await tx.readPeriod.findMany({ where });
  await tx.readPeriod.deleteMany({ where });
  await tx.readPeriod.create({
    data: {
      organizationId,
      endpointId,
      since: Math.min(since, ...touched.map((other) => other.since)),
      until: Math.max(at, ...touched.map((other) => other.until)),
    },
  });
  return [];
}
