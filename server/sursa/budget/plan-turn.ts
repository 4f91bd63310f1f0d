import type { Caller } from "../sursa-client";

/** The times of prisma/schema/budget.prisma. */
export type Ledger = { spentUntil: number; syncUntil: number; heldUntil: number };

type Turn =
  /** `requests` may be sent from `at` on, once `ledger` is saved. */
  | { kind: "granted"; at: number; requests: number; ledger: Ledger }
  | { kind: "ask-again"; at: number }
  | { kind: "refused"; at: number };

const syncShare = 4 / 5;
/** At a high rate one turn covers several requests, so that the database sees few writes. */
const mostTurnsPerSecond = 50;
/** A caller this late still gets its turn on time, so that timers' delays do not add up. */
const forgivenMs = 50;

/**
 * Requests are evenly spaced. A person books the next free turn, however far ahead; the others get
 * a turn only when it is free now, which is what puts a person first.
 */
export function planTurn(
  ledger: Ledger,
  ask: { caller: Caller; perSecond: number; now: number; deadline: number },
): Turn {
  const { caller, perSecond, now, deadline } = ask;
  const free = Math.max(
    ledger.spentUntil,
    ledger.heldUntil,
    caller === "sync" ? ledger.syncUntil : 0,
  );
  const waitsUntil = caller === "person" ? free : ledger.heldUntil;
  if (waitsUntil > Math.max(now, deadline)) return { kind: "refused", at: free };
  if (caller !== "person" && free > now) return { kind: "ask-again", at: free };

  const at = now - free > forgivenMs ? now : free;
  const requests = Math.ceil(perSecond / mostTurnsPerSecond);
  const cost = (requests * 1000) / perSecond;
  const syncUntil = caller === "sync" ? at + cost / syncShare : ledger.syncUntil;
  return { kind: "granted", at, requests, ledger: { ...ledger, spentUntil: at + cost, syncUntil } };
}
