import { withArticle } from "@/domain/account";
import { succeed } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { changeMembers, releaseRole } from "./change-members";
import type { MemberInput } from "./member-input";

/** An account goes with its last membership, and its sign-ins with it. */
export const removeMember = (scope: Scope, { email }: MemberInput) =>
  changeMembers(scope, { action: "member.remove", target: email }, async (tx) => {
    const member = await releaseRole(tx, scope, email, null);
    if (!member.ok) return member;
    const { key, role } = member.value;
    await tx.invitation.deleteMany({ where: { organizationId: key.organizationId, email } });
    await tx.membership.deleteMany({ where: key });
    await tx.user.deleteMany({ where: { id: key.userId, memberships: { none: {} } } });
    return succeed(`Was ${withArticle(role)}.`);
  });
