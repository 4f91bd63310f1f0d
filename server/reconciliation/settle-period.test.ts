import fc from "fast-check";
import { expect, test } from "vitest";
import { verdictOf } from "@/domain/reconciliation";
import { settlePeriod } from "./settle-period";

const settle = (asked, feedRead, read, prunedBefore = 0) =>
  settlePeriod(asked, {
    now: 100,
    lag: 5,
    oldestEventAt: 1,
    feedRead,
    history: { createdAt: null, goneAfter: null, read, prunedBefore },
  });
const untilNow = { since: 10, until: Infinity };
const all = [{ since: 0, until: 100 }];

test("an open period ends at a recent reading, and keeps a longer silence as unread", () => {
  expect(settle(untilNow, all, [{ since: 0, until: 97 }])).toEqual({
    period: { since: 10, until: 97 },
    blindSpots: [],
  });
  expect(settle(untilNow, all, [{ since: 0, until: 60 }]).blindSpots).toEqual([
    { since: 60, until: 100, cause: "deliveries" },
  ]);
});

test("pruned time is a blind spot when it is asked for, and is left out when it is not", () => {
  expect(settle(untilNow, all, all, 30).blindSpots).toEqual([
    { since: 10, until: 30, cause: "pruned" },
  ]);
  expect(settle({ since: 0, until: Infinity }, all, all, 30).period.since).toBe(30);
});

test("a period is complete exactly when both lists were read for every moment of it", () => {
  const span = fc
    .tuple(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 99 }))
    .map(([since, length]) => ({ since, until: Math.min(100, since + length) }));
  const property = fc.property(span, fc.array(span), fc.array(span), (asked, feed, deliveries) => {
    const { period, blindSpots } = settle(asked, feed, deliveries);
    const moments = Array.from({ length: period.until - period.since }, (_, i) => period.since + i);
    const holdsAll = (spans) =>
      moments.every((t) => spans.some((s) => s.since <= t && t < s.until));
    expect(verdictOf([], blindSpots) === "complete").toBe(holdsAll(feed) && holdsAll(deliveries));
  });
  fc.assert(property, { seed: 1 });
});
