import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";
import { credentials } from "./credentials";
import { verifyPassword } from "./password";
import { startSession, type Visitor } from "./session";

/** The id of the new session, or null. */
export async function signInWithPassword(context: Context, input: unknown, visitor: Visitor) {
  const parsed = credentials.safeParse(input);
  if (!parsed.success) return null;
  const { email, password } = parsed.data;

  const user = await context.db.user.findUnique({ where: { email } });
  const accepted = (await verifyPassword(user?.passwordHash, password)) && user !== null;
  await writeAuditEntry(
    { ...context, actor: { kind: "person", email, address: visitor.address } },
    { action: "account.sign-in", target: email },
    accepted ? "done" : "refused",
  );
  return accepted ? startSession(context, user.id, visitor) : null;
}
