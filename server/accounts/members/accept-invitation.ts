import { z } from "zod";
import { fail, invalidField, type Result, succeed } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Transaction } from "@/server/database/database";
import type { User } from "@/server/database/generated/sqlite/client";
import { checkPassword, passwordsOff } from "../check-password";
import { newPassword, typedPassword } from "../credentials";
import { hashPassword } from "../password";
import { startSession } from "../session";
import type { Visitor } from "../visitor";
import { openInvitation } from "./find-invitations";
import { redeemInvitation } from "./redeem-invitation";

export const acceptInvitationInput = z.object({
  token: z.string(),
  password: z.string().default(""),
});

type Accepted = { org: string; email: string; token: string | null };
type UserFor = (tx: Transaction) => Promise<User>;

const spent = fail({
  kind: "refused",
  message: "This invitation has been used, revoked or replaced, or has expired.",
});

/** A link sets the password of a new account only. Any other has to prove itself as at sign-in. */
async function proveOrCreate(
  context: Context,
  { email, isNew }: { email: string; isNew: boolean },
  typed: string,
  visitor: Visitor,
): Promise<Result<UserFor>> {
  if (!context.settings.passwordSignIn) return passwordsOff;
  const { data: password, error } = (isNew ? newPassword : typedPassword).safeParse(typed);
  if (error) {
    return invalidField("password", error.issues.map((issue) => issue.message).join(" "));
  }
  if (isNew) {
    const data = { email, passwordHash: await hashPassword(password), createdAt: context.now() };
    // If the account was made meanwhile, this throws, and the invitation stays.
    return succeed((tx) => tx.user.create({ data }));
  }
  const user = await checkPassword(context, { email, password }, visitor, "account.sign-in");
  return user.ok ? succeed(async () => user.value) : user;
}

/** `token` is that of a new session, unless the invited person was signed in already. */
export async function acceptInvitation(
  context: Context,
  input: z.output<typeof acceptInvitationInput>,
  visitor: Visitor,
  signedInUserId?: number,
): Promise<Result<Accepted>> {
  const opened = await openInvitation(context, input.token);
  if (!opened) return spent;
  const { invitation, account } = opened;
  const { email, organization } = invitation;

  const isSignedIn = account !== null && account.id === signedInUserId;
  const userFor = isSignedIn
    ? succeed(async () => account)
    : await proveOrCreate(context, { email, isNew: !account }, input.password, visitor);
  if (!userFor.ok) return userFor;

  const user = await redeemInvitation(context, invitation, visitor, userFor.value);
  if (!user) return spent;
  const token = isSignedIn ? null : await startSession(context, user, "password", visitor);
  return succeed({ org: organization.slug, email, token });
}
