import type { AuditAction } from "@/domain/audit-actions";
import { counted } from "@/domain/count";
import { fail, succeed, type Result } from "@/domain/result";
import { MINUTE } from "@/domain/time";
import type { Context } from "@/server/context";
import type { User } from "@/server/database/generated/sqlite/client";
import { auditAccount } from "./audit-account";
import type { Credentials } from "./credentials";
import { verifyPassword } from "./password";
import { countGuess } from "./throttle";
import type { Visitor } from "./visitor";

export const passwordsOff = fail({
  kind: "refused",
  message: "Passwords are turned off. Use single sign-on.",
});

export const wrongPassword = fail({
  kind: "invalid",
  message: "The e-mail address or the password is wrong.",
});

/** The one place that tries a password. An unknown address gets the same work and the same reply. */
export async function checkPassword(
  context: Context,
  { email, password }: Credentials,
  visitor: Visitor,
  action: AuditAction,
): Promise<Result<User>> {
  if (!context.settings.passwordSignIn) return passwordsOff;
  const guess = await countGuess(context, email, visitor);
  const user = await context.db.user.findUnique({ where: { email } });
  // What was typed as an unknown address may be a password, so it is not recorded.
  const who = { email: user?.email ?? "Unknown account", address: visitor.address };

  if (!guess.ok) {
    const { resetsAt, isFirstRefusal } = guess.failure;
    const wait = counted(Math.max(1, Math.ceil((resetsAt - context.now()) / MINUTE)), "minute");
    if (isFirstRefusal) {
      const detail = `Too many wrong passwords. For ${wait}, more are refused without an entry.`;
      await auditAccount(context, who, { action, detail }, "refused");
    }
    return fail({ kind: "refused", message: `Too many wrong passwords. Try again in ${wait}.` });
  }

  if ((await verifyPassword(user?.passwordHash, password)) && user) {
    await guess.value.refund();
    return succeed(user);
  }
  await auditAccount(context, who, { action, detail: "Wrong password." }, "refused");
  return wrongPassword;
}
