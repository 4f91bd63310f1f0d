import { LAST_ADMIN } from "@/domain/account";
import { whyNot, type Role } from "@/domain/permissions";
import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry, type AuditSubject } from "@/server/audit/audit-entry";
import type { Transaction } from "@/server/database/database";
import type { Scope } from "@/server/scope";

const noSuchMember = fail({ kind: "not-found", message: "There is no such member." });

const findMember = (tx: Transaction, { organization }: Scope, email: string) =>
  tx.membership.findFirst({ where: { organizationId: organization.id, user: { email } } });

/**
 * Makes one audited change to an organization's members while no other is made, so that two admins
 * cannot remove each other. `change` is given the acting admin's address, and gives the entry's detail.
 */
export async function changeMembers(
  scope: Scope,
  subject: Pick<AuditSubject, "action" | "target">,
  change: (tx: Transaction, admin: string) => Promise<Result<string>>,
): Promise<Result<null>> {
  const { db, organization, actor } = scope;
  async function decide(tx: Transaction) {
    // Changes nothing, but holds the row.
    const lock = { createdAt: organization.createdAt };
    await tx.organization.updateMany({ where: { id: organization.id }, data: lock });
    // The guard read the role before this turn came.
    const own = actor.kind === "person" && (await findMember(tx, scope, actor.email));
    if (!own) return noSuchMember;
    const message = whyNot(own.role, "manage-members");
    return message ? fail({ kind: "forbidden", message }) : change(tx, actor.email);
  }
  return db.$transaction(async (tx) => {
    const result = await decide(tx);
    const detail = result.ok ? result.value : result.failure.message;
    await writeAuditEntry(
      { ...scope, db: tx },
      { ...subject, detail },
      result.ok ? "done" : "refused",
    );
    return result.ok ? succeed(null) : result;
  });
}

/** Readies a member for another role, or for none. The last admin is refused. */
export async function releaseRole(tx: Transaction, scope: Scope, email: string, next: Role | null) {
  const member = await findMember(tx, scope, email);
  if (!member) return noSuchMember;
  const { organizationId, userId, role } = member;
  if (role === "admin" && next !== "admin") {
    const admins = await tx.membership.count({ where: { organizationId, role } });
    if (admins === 1) return fail({ kind: "refused", message: LAST_ADMIN });
    // They have seen these links, and could come back through one.
    await tx.invitation.deleteMany({ where: { organizationId, invitedBy: email } });
  }
  return succeed({ role, key: { userId, organizationId } });
}
