import type { Transaction } from "@/server/database/database";

/** The owner is an admin of each organization that the console gains. */
export async function admitOwners(tx: Transaction, organizationId: number) {
  for (const { id: userId } of await tx.user.findMany({ where: { isOwner: true } })) {
    await tx.membership.upsert({
      where: { userId_organizationId: { userId, organizationId } },
      create: { userId, organizationId, role: "admin" },
      update: { role: "admin" },
    });
  }
}
