import fc from "fast-check";
import { expect, test } from "vitest";
import { planTurn } from "./plan-turn";

const start = 1_800_000_000_000;
const seconds = 20;
const unused = { spentUntil: 0, syncUntil: 0, heldUntil: 0 };
const seeded = { seed: 1, numRuns: 40 };
const rates = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.integer({ min: 1, max: 10_000 }));

/** Callers that ask without pause, each waking `lateMs` after it meant to. */
function simulate(callers, perSecond, lateMs) {
  const waiting = callers.map((caller) => ({ caller, now: start }));
  const sent = { person: 0, job: 0, sync: 0 };
  let ledger = unused;
  for (;;) {
    const [next] = waiting.sort((a, b) => a.now - b.now);
    if (next.now >= start + seconds * 1000) return sent;
    const turn = planTurn(ledger, { ...next, perSecond, deadline: Infinity });
    if (turn.kind === "granted") {
      ledger = turn.ledger;
      if (turn.at < start + seconds * 1000) sent[next.caller] += turn.requests;
    }
    next.now = Math.max(next.now, turn.at) + lateMs;
  }
}

test("sync alone gets four fifths of any rate, however late its timers are", () => {
  fc.assert(
    fc.property(rates, fc.integer({ min: 1, max: 10 }), (perSecond, lateMs) => {
      const share = simulate(["sync", "sync"], perSecond, lateMs).sync / seconds / perSecond;
      expect(share).toBeGreaterThan(0.79);
      expect(share).toBeLessThan(0.81);
    }),
    seeded,
  );
});

test("any mix with a person or a job uses the whole rate and no more", () => {
  const others = fc.array(fc.constantFrom("person", "job", "sync"), { maxLength: 4 });
  fc.assert(
    fc.property(rates, fc.constantFrom("person", "job"), others, (perSecond, first, rest) => {
      const { person, job, sync } = simulate([first, ...rest], perSecond, 2);
      expect((person + job + sync) / seconds / perSecond).toBeCloseTo(1, 2);
    }),
    seeded,
  );
});

test("a person who keeps asking goes before jobs and sync", () => {
  expect(simulate(["person", "job", "sync"], 5, 1)).toEqual({ person: 100, job: 0, sync: 0 });
});

test("a person is refused a turn that comes after their deadline", () => {
  const ask = { caller: "person", perSecond: 5, now: start, deadline: start + 10_000 };
  expect(planTurn({ ...unused, spentUntil: start + 10_000 }, ask).kind).toBe("granted");
  expect(planTurn({ ...unused, spentUntil: start + 10_001 }, ask).kind).toBe("refused");
});
