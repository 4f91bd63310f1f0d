import { methodNames, SIGN_IN_DAYS, type SignInMethod } from "@/domain/account";
import { DAY, MINUTE } from "@/domain/time";
import type { Context } from "@/server/context";
import type { User } from "@/server/database/generated/sqlite/client";
import { hashToken, newToken } from "@/server/secrets/token";
import { auditAccount } from "./audit-account";
import type { Visitor } from "./visitor";

export const SESSION_MAX_AGE = SIGN_IN_DAYS.atMost * DAY;
const SESSION_MAX_IDLE = SIGN_IN_DAYS.idle * DAY;
/** Open pages poll, so use is noted only this often. */
const NOTE_USE_EVERY = 5 * MINUTE;

/** The sessions that still let someone in. */
export const isLive = ({ now, settings }: Context) => ({
  createdAt: { gt: now() - SESSION_MAX_AGE },
  lastSeenAt: { gt: now() - SESSION_MAX_IDLE },
  ...(!settings.passwordSignIn && { method: "oidc" as const }),
});

/** The token for the cookie; null when the password has changed since `user` was read. */
export async function startSession(
  context: Context,
  { id: userId, email, passwordHash }: User,
  method: SignInMethod,
  { address, userAgent }: Visitor,
) {
  const at = context.now();
  const token = newToken();
  const started = await context.db.$transaction(async (tx) => {
    // This holds the user's row, so a change of password either shows here or ends this session.
    const { count } = await tx.user.updateMany({
      where: { id: userId, passwordHash },
      data: { lastSignInAt: at },
    });
    if (count === 0) return false;
    await tx.session.deleteMany({ where: { userId, NOT: isLive(context) } });
    const times = { createdAt: at, lastSeenAt: at };
    await tx.session.create({
      data: { id: hashToken(token), userId, method, address, userAgent, ...times },
    });
    return true;
  });
  if (!started) return null;
  const detail = `${methodNames[method]}.`;
  await auditAccount(context, { email, address }, { action: "account.sign-in", detail });
  return token;
}

/** The sign-in behind a token, if it has been neither ended nor outlived. */
export async function findSession(context: Context, token: string) {
  const { db, now } = context;
  const id = hashToken(token);
  const session = await db.session.findUnique({
    where: { id, ...isLive(context) },
    select: { lastSeenAt: true, user: { select: { id: true, email: true, isOwner: true } } },
  });
  if (!session) return null;
  if (now() - session.lastSeenAt > NOTE_USE_EVERY) {
    await db.session.updateMany({ where: { id }, data: { lastSeenAt: now() } });
  }
  return { sessionId: id, user: session.user };
}
