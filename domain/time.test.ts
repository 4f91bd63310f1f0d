import { expect, test } from "vitest";
import { DAY, formatExact, formatMoment, formatRelative, HOUR, MINUTE } from "./time";

const now = Date.parse("2026-10-24T20:30:00Z");

test("a moment is told in the reader's zone, with as much of its date as it needs", () => {
  const inRiga = (ms) => formatMoment(now + ms, { now, zone: "Europe/Riga" });
  expect(inRiga(10 * MINUTE)).toBe("23:40");
  expect(inRiga(30 * MINUTE)).toBe("Sunday 00:00");
  // The clocks go back in between.
  expect(inRiga(2 * DAY)).toBe("Monday 22:30");
  expect(inRiga(7 * DAY)).toBe("31 Oct 2026, 22:30");
  expect(inRiga(-DAY)).toBe("23 Oct 2026, 23:30");
});

test("an exact time names its zone", () => {
  expect(formatExact(now, "Asia/Kathmandu")).toBe("25 Oct 2026, 02:15:00 Asia/Kathmandu");
});

test("a relative time counts hours through the length of Sursa's retries", () => {
  const told = [-3000, -66 * HOUR, -4 * DAY, 90_000].map((ms) => formatRelative(now + ms, now));
  expect(told).toEqual(["just now", "66 h ago", "4 days ago", "in 1 min"]);
});
