import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";

/** A worker's right to write for an organization. `holder` is new each time that it is taken. */
export type Lease = { organizationId: number; holder: string };

/**
 * Runs a transaction while no other writer of this organization does. With a lease that has
 * passed, it throws and writes nothing.
 */
export function writeInTurn<T>(
  { db, now }: Context,
  { organizationId, holder }: { organizationId: number; holder?: string },
  write: (tx: Transaction) => Promise<T>,
): Promise<T> {
  return db.$transaction(async (tx) => {
    const lock = { lockedAt: now() };
    await tx.organizationSync.upsert({
      where: { organizationId },
      create: { organizationId, ...lock },
      update: lock,
      select: { organizationId: true },
    });
    const result = await write(tx);
    // Checked last, as a worker may freeze in the middle of its transaction.
    const held = { organizationId, holder, expiresAt: { gt: now() } };
    if (holder !== undefined && (await tx.lease.count({ where: held })) === 0) {
      throw new Error("The worker's lease has passed.");
    }
    return result;
  });
}
