import { createHmac, timingSafeEqual } from "node:crypto";
import { fail, succeed } from "@/domain/result";
import { MINUTE } from "@/domain/time";
import type { Context } from "@/server/context";
import { networkOf } from "./client-address";
import type { Visitor } from "./visitor";

const WINDOW = 15 * MINUTE;

type Counter = { key: string; limit: number };

const digest = ({ settings }: Context, purpose: string, text: string) =>
  createHmac("sha256", settings.consoleSecret).update(`${purpose}\n${text}`).digest("hex");

/** Left in a browser that has signed in to the account. It opens nothing, but has its own attempts. */
export const browserMark = (context: Context, email: string) => digest(context, "browser", email);

function isKnownBrowser(context: Context, email: string, { mark = "" }: Visitor) {
  const expected = Buffer.from(browserMark(context, email));
  const given = Buffer.from(mark);
  return given.length === expected.length && timingSafeEqual(given, expected);
}

// Keyed, since what was typed as an address is sometimes a password.
const accountKey = (context: Context, email: string) => digest(context, "account", email);

/** Counts one attempt on each counter in turn, up to the first that is full. */
async function spend({ db, now }: Context, counters: Counter[]) {
  for (const { key, limit } of counters) {
    const { count, resetsAt } = await db.guessCounter.upsert({
      where: { key },
      create: { key, count: 1, resetsAt: now() + WINDOW },
      update: { count: { increment: 1 } },
    });
    if (count > limit) return fail({ resetsAt, isFirstRefusal: count === limit + 1 });
  }
  return succeed({
    async refund() {
      for (const { key } of counters) {
        await db.guessCounter.updateMany({
          where: { key, count: { gt: 0 } },
          data: { count: { decrement: 1 } },
        });
      }
    },
  });
}

/**
 * Counts an attempt as wrong before it is checked, so that parallel ones cannot slip past the
 * limit. Refund it if it was right.
 */
export async function countGuess(context: Context, email: string, visitor: Visitor) {
  await context.db.guessCounter.deleteMany({ where: { resetsAt: { lte: context.now() } } });
  const account = accountKey(context, email);
  if (isKnownBrowser(context, email, visitor)) {
    const own = await spend(context, [{ key: `${account} known`, limit: 10 }]);
    if (own.ok) return own;
  }
  const network = networkOf(visitor.address);
  // In this order, one address can neither make rows without end nor fill an account's counter.
  return spend(context, [
    { key: `from ${network}`, limit: 50 },
    { key: `${account} from ${network}`, limit: 10 },
    { key: account, limit: 50 },
  ]);
}

export async function forgetGuesses(context: Context, email: string) {
  const key = { startsWith: accountKey(context, email) };
  await context.db.guessCounter.deleteMany({ where: { key } });
}
