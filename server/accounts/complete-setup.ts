import { z } from "zod";
import { fail, succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import { hashToken } from "@/server/secrets/token";
import { auditAccount } from "./audit-account";
import { createOwner } from "./create-owner";
import { emailAddress, newPassword } from "./credentials";
import { hashPassword } from "./password";
import { hasUsers } from "./prepare-first-admin";
import type { Visitor } from "./visitor";

/** With passwords off, the link only names the address that single sign-on will let in. */
export const setupInput = ({ settings }: Context) =>
  z.object({
    token: z.string(),
    email: emailAddress,
    password: settings.passwordSignIn ? newPassword : z.undefined().optional(),
  });

/** A replica that was starting during the setup may have printed a link after it. */
export async function isSetupToken(context: Context, token: string) {
  const where = { tokenHash: hashToken(token), expiresAt: { gt: context.now() } };
  return (await context.db.setupLink.count({ where })) > 0 && !(await hasUsers(context));
}

const spent = fail({
  kind: "refused",
  message: "This setup link has been used, has expired, or is not complete.",
});

export async function completeSetup(
  context: Context,
  { token, email, password }: z.output<ReturnType<typeof setupInput>>,
  { address }: Visitor,
): Promise<Result<null>> {
  if (!(await isSetupToken(context, token))) return spent;
  const passwordHash = password === undefined ? null : await hashPassword(password);

  const won = await context.db.$transaction(async (tx) => {
    // Of two requests in a race, only one finds links left to delete.
    if ((await tx.setupLink.deleteMany()).count === 0) return false;
    if ((await tx.user.count()) > 0) return false;
    await createOwner(tx, { email, passwordHash, createdAt: context.now() });
    return true;
  });
  if (!won) return spent;

  await auditAccount(context, { email, address }, { action: "account.set-up" });
  return succeed(null);
}
