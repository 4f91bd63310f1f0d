import type { Transaction } from "@/server/database/database";

/** Makes the first user, as an admin of every organization. */
export async function createOwner(
  tx: Transaction,
  user: { email: string; passwordHash: string; createdAt: number },
) {
  const organizations = await tx.organization.findMany({ select: { id: true } });
  // An upsert, since replicas that start together each try.
  const { id: userId } = await tx.user.upsert({
    where: { email: user.email },
    create: { ...user, isOwner: true },
    update: { isOwner: true },
  });
  await tx.membership.deleteMany({ where: { userId } });
  await tx.membership.createMany({
    data: organizations.map(({ id }) => ({ userId, organizationId: id, role: "admin" as const })),
  });
}
