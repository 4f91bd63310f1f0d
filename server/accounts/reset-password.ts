import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";
import { consoleScope } from "@/server/scope";
import type { Credentials } from "./credentials";
import { hashPassword } from "./password";
import { forgetGuesses } from "./throttle";

/** For the operator's command line. It takes the account from whoever held it, by any means. */
export async function resetPassword(
  context: Context,
  { email, password }: Credentials,
): Promise<Result<null>> {
  const passwordHash = await hashPassword(password);
  const found = await context.db.$transaction(async (tx) => {
    const { count } = await tx.user.updateMany({
      where: { email },
      data: { passwordHash, emailVerified: true, oidcIssuer: null, oidcSubject: null },
    });
    await tx.session.deleteMany({ where: { user: { email } } });
    await tx.invitation.deleteMany({ where: { invitedBy: email } });
    return count > 0;
  });
  if (!found) return fail({ kind: "not-found", message: `There is no user ${email}.` });

  await forgetGuesses(context, email);
  const organizations = await context.db.organization.findMany({
    where: { memberships: { some: { user: { email } } } },
  });
  for (const organization of organizations) {
    await writeAuditEntry(
      consoleScope(context, organization),
      { action: "account.reset-password", target: email, detail: "By the user command." },
      "done",
    );
  }
  return succeed(null);
}
