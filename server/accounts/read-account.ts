import type { Account } from "@/domain/account";
import { succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import { describeBrowser } from "./describe-browser";
import { isLive } from "./session";
import type { SignedIn } from "./signed-in";

export async function readAccount(
  context: Context,
  { actor: { userId, email }, sessionId }: SignedIn,
): Promise<Result<Account>> {
  const { db, settings } = context;
  const [withPassword, sessions] = await Promise.all([
    db.user.count({ where: { id: userId, passwordHash: { not: null } } }),
    db.session.findMany({
      where: { userId, ...isLive(context) },
      orderBy: { createdAt: "desc" },
      omit: { userId: true },
    }),
  ]);
  const password = withPassword > 0 ? "set" : "none";
  const signIns = sessions.map(({ userAgent, ...session }) => ({
    ...session,
    browser: describeBrowser(userAgent),
    isCurrent: session.id === sessionId,
  }));
  return succeed({
    email,
    password: settings.passwordSignIn ? password : "turned-off",
    signIns: signIns.sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent)),
  });
}
