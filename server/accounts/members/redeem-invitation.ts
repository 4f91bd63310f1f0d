import { withArticle } from "@/domain/account";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";
import type { User } from "@/server/database/generated/sqlite/client";
import type { Visitor } from "../visitor";
import type { OpenInvitation } from "./find-invitations";

/** Spends an invitation on the user that `userFor` gives. Null if it was spent or revoked first. */
export async function redeemInvitation(
  context: Context,
  { tokenHash, organization, role, invitedBy }: OpenInvitation,
  { address }: Visitor,
  userFor: (tx: Transaction) => Promise<User>,
) {
  const user = await context.db.$transaction(async (tx) => {
    if ((await tx.invitation.deleteMany({ where: { tokenHash } })).count === 0) return null;
    const user = await userFor(tx);
    const key = { userId: user.id, organizationId: organization.id };
    await tx.membership.upsert({
      where: { userId_organizationId: key },
      create: { ...key, role },
      update: {},
    });
    return user;
  });
  if (!user) return null;

  const { email } = user;
  const detail = `As ${withArticle(role)}, invited by ${invitedBy}.`;
  await writeAuditEntry(
    { ...context, organization, actor: { kind: "person", email, address } },
    { action: "member.join", target: email, detail },
    "done",
  );
  return user;
}
