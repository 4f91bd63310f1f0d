import { DAY, MINUTE } from "@/domain/time";
import type { Context } from "@/server/context";
import { newToken } from "./token";

export const SESSION_MAX_AGE = 30 * DAY;
const SESSION_MAX_IDLE = 7 * DAY;
/** Open pages poll, so use is noted only this often. */
const NOTE_USE_EVERY = 5 * MINUTE;

/** Where a request came from. */
export type Visitor = { address: string; userAgent: string };

export async function startSession({ db, now }: Context, userId: number, visitor: Visitor) {
  const at = now();
  await db.session.deleteMany({ where: { userId, createdAt: { lt: at - SESSION_MAX_AGE } } });
  const { id } = await db.session.create({
    data: { id: newToken(), userId, createdAt: at, lastSeenAt: at, ...visitor },
  });
  return id;
}

/** The user behind a sign-in that has been neither ended nor outlived. */
export async function findSessionUser({ db, now }: Context, id: string) {
  const at = now();
  const session = await db.session.findUnique({
    where: {
      id,
      createdAt: { gt: at - SESSION_MAX_AGE },
      lastSeenAt: { gt: at - SESSION_MAX_IDLE },
    },
    select: { lastSeenAt: true, user: { select: { id: true, email: true, isOwner: true } } },
  });
  if (session && at - session.lastSeenAt > NOTE_USE_EVERY) {
    await db.session.updateMany({ where: { id }, data: { lastSeenAt: at } });
  }
  return session?.user ?? null;
}

export async function endSession({ db }: Context, id: string) {
  await db.session.deleteMany({ where: { id } });
}
