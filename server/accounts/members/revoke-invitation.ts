import { fail, succeed } from "@/domain/result";
import type { Scope } from "@/server/scope";
import { changeMembers } from "./change-members";
import type { MemberInput } from "./member-input";

export const revokeInvitation = (scope: Scope, { email }: MemberInput) =>
  changeMembers(scope, { action: "member.revoke-invitation", target: email }, async (tx) => {
    const where = { organizationId: scope.organization.id, email };
    if ((await tx.invitation.deleteMany({ where })).count > 0) {
      return succeed("Its link no longer works.");
    }
    const message = "There is no such invitation. It may have been accepted.";
    return fail({ kind: "not-found", message });
  });
