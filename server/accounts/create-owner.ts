import type { Transaction } from "@/server/database/database";

/** Makes a user the one owner, and an admin of every organization. It spends the setup links. */
export async function createOwner(
  tx: Transaction,
  user: { email: string; passwordHash: string | null; createdAt: number },
) {
  await tx.setupLink.deleteMany();
  const organizations = await tx.organization.findMany({ select: { id: true } });
  // An upsert, since replicas that start together each try.
  const { id: userId } = await tx.user.upsert({
    where: { email: user.email },
    create: { ...user, emailVerified: true, isOwner: true },
    update: { isOwner: true },
  });
  await tx.user.updateMany({
    where: { isOwner: true, id: { not: userId } },
    data: { isOwner: false },
  });
  await tx.membership.deleteMany({ where: { userId } });
  await tx.membership.createMany({
    data: organizations.map(({ id }) => ({ userId, organizationId: id, role: "admin" as const })),
  });
}
