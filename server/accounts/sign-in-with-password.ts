import { succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import { checkPassword, wrongPassword } from "./check-password";
import type { Credentials } from "./credentials";
import { startSession } from "./session";
import type { Visitor } from "./visitor";

/** The token of the new session. */
export async function signInWithPassword(
  context: Context,
  credentials: Credentials,
  visitor: Visitor,
): Promise<Result<string>> {
  const user = await checkPassword(context, credentials, visitor, "account.sign-in");
  if (!user.ok) return user;
  const token = await startSession(context, user.value, "password", visitor);
  return token === null ? wrongPassword : succeed(token);
}
