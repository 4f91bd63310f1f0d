import { randomUUID } from "node:crypto";
import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";
import type { Lease } from "@/server/mirror/write-in-turn";

/** Short, as an organization goes unsynced for this long after a worker is killed. */
export const LEASE_SPAN = 10 * SECOND;

/** Takes the organization's lease, unless another worker holds it. */
export async function takeLease(
  { db, now }: Context,
  organizationId: number,
): Promise<Lease | null> {
  const current = await db.lease.findUnique({ where: { organizationId } });
  if (current && current.expiresAt > now()) return null;
  if (!current) {
    await db.lease.upsert({
      where: { organizationId },
      create: { organizationId, holder: "", expiresAt: 0 },
      update: { expiresAt: { increment: 0 } },
    });
  }
  const holder = randomUUID();
  const { count } = await db.lease.updateMany({
    where: { organizationId, expiresAt: { lte: now() } },
    data: { holder, expiresAt: now() + LEASE_SPAN },
  });
  return count === 1 ? { organizationId, holder } : null;
}

/** False when the lease has passed. It is not revived, as work begun under it must not land. */
export async function renewLease({ db, now }: Context, lease: Lease) {
  const { count } = await db.lease.updateMany({
    where: { ...lease, expiresAt: { gt: now() } },
    data: { expiresAt: now() + LEASE_SPAN },
  });
  return count === 1;
}

export async function releaseLease({ db }: Context, lease: Lease) {
  await db.lease.updateMany({ where: lease, data: { expiresAt: 0 } });
}
