import { z } from "zod";
import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";
import { createOwner } from "./create-owner";
import { emailAddress, newPassword } from "./credentials";
import { hashPassword } from "./password";
import type { Visitor } from "./session";
import { hashToken } from "./token";

export const setupInput = z.object({
  token: z.string(),
  email: emailAddress,
  password: newPassword,
});

export const isSetupToken = async ({ db }: Context, token: string) =>
  (await db.setupLink.count({ where: { tokenHash: hashToken(token) } })) > 0;

const spent = fail({
  kind: "refused",
  message: "This setup link has been used, or is not complete.",
});

export async function completeSetup(
  context: Context,
  { token, email, password }: z.output<typeof setupInput>,
  { address }: Visitor,
): Promise<Result<null>> {
  if (!(await isSetupToken(context, token))) return spent;
  const passwordHash = await hashPassword(password);

  const won = await context.db.$transaction(async (tx) => {
    // Of two requests in a race, only one finds links left to delete.
    if ((await tx.setupLink.deleteMany()).count === 0) return false;
    await createOwner(tx, { email, passwordHash, createdAt: context.now() });
    return true;
  });
  if (!won) return spent;

  await writeAuditEntry(
    { ...context, actor: { kind: "person", email, address } },
    { action: "account.set-up", target: email },
    "done",
  );
  return succeed(null);
}
