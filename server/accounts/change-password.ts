import { z } from "zod";
import { invalidField, type Result, succeed } from "@/domain/result";
import type { Context } from "@/server/context";
import { auditAccount } from "./audit-account";
import { checkPassword } from "./check-password";
import { newPassword, typedPassword } from "./credentials";
import { hashPassword } from "./password";
import type { SignedIn } from "./signed-in";

export const changePasswordInput = z.object({ current: typedPassword, password: newPassword });

const notCurrent = invalidField("current", "That is not your current password.");

/** Ends every other sign-in, and tells how many there were. */
export async function changePassword(
  context: Context,
  { actor, sessionId, visitor }: SignedIn,
  { current, password }: z.output<typeof changePasswordInput>,
): Promise<Result<{ ended: number }>> {
  const action = "account.change-password";
  const credentials = { email: actor.email, password: current };
  const user = await checkPassword(context, credentials, visitor, action);
  if (!user.ok) return user.failure.kind === "invalid" ? notCurrent : user;

  const { id, passwordHash } = user.value;
  const data = { passwordHash: await hashPassword(password) };
  const ended = await context.db.$transaction(async (tx) => {
    // A reset that came in between wins.
    if ((await tx.user.updateMany({ where: { id, passwordHash }, data })).count === 0) return null;
    return (await tx.session.deleteMany({ where: { userId: id, id: { not: sessionId } } })).count;
  });
  if (ended === null) return notCurrent;
  await auditAccount(context, actor, { action });
  return succeed({ ended });
}
