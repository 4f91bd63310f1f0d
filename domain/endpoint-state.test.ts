import fc from "fast-check";
import { expect, test } from "vitest";
import { endpointState, needsAttention } from "./endpoint-state";

const now = Date.parse("2026-10-05T10:00:00Z");
const queue = { readAt: now, failureStreak: 0, lastCode: 204, head: null };
const well = { deleted: false, status: "active", reportedFailures: 0, queue };
const waitingFor = (ms) => ({ attemptCount: 0, createdAt: now - ms });

test.each([
  ["an empty queue", {}, "healthy"],
  ["a delivery on its way", { queue: { ...queue, head: waitingFor(2000) } }, "healthy"],
  [
    "a queue that is minutes behind",
    { queue: { ...queue, head: waitingFor(300_000) } },
    "catching-up",
  ],
  ["failures that only Sursa's count shows so far", { reportedFailures: 1 }, "blocked"],
  [
    "failures that only the attempts show",
    { reportedFailures: null, queue: { ...queue, failureStreak: 9 } },
    "blocked",
  ],
  ["deliveries that are not read yet", { queue: null }, "checking"],
  ["a status that we do not know", { status: "throttled" }, "unknown"],
  [
    "no status, and ten failures in a row",
    { status: null, reportedFailures: null, queue: { ...queue, failureStreak: 10 } },
    "paused",
  ],
  [
    "no status, and a 410",
    { status: null, reportedFailures: null, queue: { ...queue, failureStreak: 1, lastCode: 410 } },
    "disabled",
  ],
])("with %s", (_, facts, state) => {
  expect(endpointState({ ...well, ...facts })).toBe(state);
});

test("an endpoint whose blocker has failed is never healthy, whatever Sursa calls it", () => {
  const facts = fc.record({
    status: fc.option(fc.oneof(fc.constantFrom("active", "paused", "disabled"), fc.string())),
    reportedFailures: fc.option(fc.nat(12)),
    attemptCount: fc.integer({ min: 1, max: 8 }),
  });
  fc.assert(
    fc.property(facts, ({ attemptCount, ...said }) => {
      const head = { attemptCount, createdAt: now };
      const state = endpointState({ deleted: false, ...said, queue: { ...queue, head } });
      expect(needsAttention({ state, exhaustedCount: 0 })).toBe(true);
    }),
    { seed: 1 },
  );
});

test("a healthy endpoint with an undelivered event still needs attention", () => {
  expect(needsAttention({ state: "healthy", exhaustedCount: 1 })).toBe(true);
  expect(needsAttention({ state: "healthy", exhaustedCount: 0 })).toBe(false);
});
