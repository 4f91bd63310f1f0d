import { z } from "zod";
import { DAY } from "@/domain/time";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";
import { hashToken, newToken } from "@/server/secrets/token";
import { createOwner } from "./create-owner";
import { emailAddress, newPassword } from "./credentials";
import { hashPassword } from "./password";

const fromEnvironment = z.object({
  ADMIN_EMAIL: emailAddress,
  ADMIN_PASSWORD: newPassword.nullable(),
});

export const hasUsers = async ({ db }: Context) => (await db.user.findFirst()) !== null;

/** While there is no user: makes the admin that the environment names, or a link that makes one. */
export async function prepareFirstAdmin(context: Context) {
  const { db, settings, now } = context;
  if (await hasUsers(context)) return { setupUrl: null };

  if (!settings.admin) {
    const token = newToken();
    // It is printed, and printed lines are kept in places that many can read.
    await db.setupLink.create({ data: { tokenHash: hashToken(token), expiresAt: now() + DAY } });
    return { setupUrl: new URL(`/setup?token=${token}`, settings.publicUrl).href };
  }

  const { admin } = settings;
  const parsed = fromEnvironment.safeParse({
    ADMIN_EMAIL: admin.email,
    ADMIN_PASSWORD: admin.password,
  });
  if (!parsed.success) {
    throw new Error(
      parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("\n"),
    );
  }
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = parsed.data;
  const passwordHash = password === null ? null : await hashPassword(password);
  await db.$transaction((tx) => createOwner(tx, { email, passwordHash, createdAt: now() }));
  await writeAuditEntry(
    { ...context, actor: { kind: "console" } },
    { action: "account.set-up", target: email, detail: "From ADMIN_EMAIL." },
    "done",
  );
  return { setupUrl: null };
}
