import { z } from "zod";
import type { Context } from "@/server/context";
import { createOwner } from "./create-owner";
import { emailAddress, newPassword } from "./credentials";
import { hashPassword } from "./password";
import { hashToken, newToken } from "./token";

const fromEnvironment = z.object({ ADMIN_EMAIL: emailAddress, ADMIN_PASSWORD: newPassword });

export const hasUsers = async ({ db }: Context) => (await db.user.findFirst()) !== null;

/** While there is no user: makes the admin that the environment names, or a link that makes one. */
export async function prepareFirstAdmin(context: Context) {
  const { db, settings, now } = context;
  if (await hasUsers(context)) return { setupUrl: null };

  if (!settings.admin) {
    const token = newToken();
    await db.setupLink.create({ data: { tokenHash: hashToken(token) } });
    return { setupUrl: new URL(`/setup?token=${token}`, settings.publicUrl).href };
  }

  const { email, password } = settings.admin;
  const parsed = fromEnvironment.safeParse({ ADMIN_EMAIL: email, ADMIN_PASSWORD: password });
  if (!parsed.success) {
    throw new Error(
      parsed.error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("\n"),
    );
  }
  const passwordHash = await hashPassword(parsed.data.ADMIN_PASSWORD);
  await db.$transaction(async (tx) => {
    await tx.setupLink.deleteMany();
    await createOwner(tx, { email: parsed.data.ADMIN_EMAIL, passwordHash, createdAt: now() });
  });
  return { setupUrl: null };
}
