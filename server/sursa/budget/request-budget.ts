import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";
import type { Caller } from "../sursa-client";
import type { LedgerStore } from "./ledger-store";
import { planTurn } from "./plan-turn";

/** How long a turn's spare requests keep, and so how late a Retry-After elsewhere is noticed. */
const spareKeepsMs = 250;

type Ask = { caller: Caller; deadline: number; signal: AbortSignal };
type Answer = { kind: "granted" } | { kind: "refused"; retryAt: number };

export type RequestBudget = {
  /** Waits for leave to send one request. Rejects as soon as the signal aborts. */
  take(ask: Ask): Promise<Answer>;
  holdUntil(time: number): Promise<void>;
};

/** It keeps to the real clock, not the context's, because it really waits. */
export function createRequestBudget(store: LedgerStore, perSecond: number): RequestBudget {
  const spare = new Map<Caller, { requests: number; until: number }>();
  // Jobs and sync take turns here, so that only one of them at a time watches the ledger.
  const background = new PQueue({ concurrency: 1 });

  function takeSpare(caller: Caller) {
    const left = spare.get(caller);
    if (!left || left.requests === 0 || Date.now() > left.until) return false;
    left.requests -= 1;
    return true;
  }

  async function waitForTurn({ caller, deadline, signal }: Ask): Promise<Answer> {
    while (!takeSpare(caller)) {
      signal.throwIfAborted();
      const { ledger, replace } = await store.read();
      const turn = planTurn(ledger, { caller, perSecond, now: Date.now(), deadline });
      if (turn.kind === "refused") return { kind: "refused", retryAt: turn.at };
      if (turn.kind === "granted" && !(await replace(turn.ledger))) continue;

      const mustWait = turn.at > Date.now();
      while (turn.at > Date.now()) await sleep(turn.at - Date.now(), undefined, { signal });
      if (turn.kind === "ask-again") continue;
      if (mustWait && (await store.read()).ledger.heldUntil > Date.now()) continue;
      spare.set(caller, { requests: turn.requests - 1, until: Date.now() + spareKeepsMs });
      break;
    }
    return { kind: "granted" };
  }

  return {
    take: (ask) =>
      new Promise((resolve, reject) => {
        ask.signal.throwIfAborted();
        // The queue itself would notice only when this call's turn came.
        ask.signal.addEventListener("abort", () => reject(ask.signal.reason), { once: true });
        const wait = () => waitForTurn(ask).then(resolve, reject);
        void (ask.caller === "person" ? wait() : background.add(wait));
      }),

    async holdUntil(time) {
      for (;;) {
        spare.clear();
        const { ledger, replace } = await store.read();
        if (ledger.heldUntil >= time || (await replace({ ...ledger, heldUntil: time }))) return;
      }
    },
  };
}
