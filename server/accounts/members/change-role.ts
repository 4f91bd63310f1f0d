import { succeed } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { changeMembers, releaseRole } from "./change-members";
import type { MemberRoleInput } from "./member-input";

export const changeRole = (scope: Scope, { email, role }: MemberRoleInput) =>
  changeMembers(scope, { action: "member.change-role", target: email }, async (tx) => {
    const member = await releaseRole(tx, scope, email, role);
    if (!member.ok) return member;
    await tx.membership.updateMany({ where: member.value.key, data: { role } });
    return succeed(`From ${member.value.role} to ${role}.`);
  });
