import type { SyncStatus } from "../sync-status";
import { MINUTE, SECOND } from "../time";
import { ALL_CLEAR_WAIT } from "./episode";

const LOST_AFTER = 5 * MINUTE;
/** A shorter gap does not start the all-clear's wait again. */
const HICCUP = MINUTE;
/** Time for a worker's first cycle, before which the last worker's trouble may be old news. */
const FIRST_CYCLE = 30 * SECOND;

export type Lost = { kind: "lost"; since: number; reason: string };

/** Whether the console can see Sursa. It is `unsure` just after a start. */
export type Sight = { kind: "good" } | { kind: "unsure" } | Lost;

/** Null unless an alert has said that sight was lost. */
export type SightMemory = { regainedAt: number | null } | null;

/** The time before `watchingSince` does not count as a stall: the console was not running. */
export function judgeSight(status: SyncStatus, watchingSince: number, now: number): Sight {
  const { lastGoodAt, trouble, intervalMs } = status;
  const hasSeen = lastGoodAt !== null && lastGoodAt >= watchingSince;
  if (!hasSeen && now - watchingSince < FIRST_CYCLE) return { kind: "unsure" };
  if (trouble) return { kind: "lost", since: trouble.since, reason: trouble.message };
  const dueAt = hasSeen ? lastGoodAt + intervalMs : watchingSince;
  return hasSeen && now - dueAt < HICCUP
    ? { kind: "good" }
    : { kind: "lost", since: dueAt, reason: "Sync has not finished a cycle since then." };
}

export const isLongLost = (sight: Sight, now: number): sight is Lost =>
  sight.kind === "lost" && now - sight.since >= LOST_AFTER;

export function decideSight(
  memory: SightMemory,
  sight: Sight,
  now: number,
): { memory: SightMemory; say: Lost | "regained" | null } {
  if (memory === null) {
    return isLongLost(sight, now)
      ? { memory: { regainedAt: null }, say: sight }
      : { memory, say: null };
  }
  if (sight.kind !== "good") {
    const isRelapse = sight.kind === "lost" && now - sight.since >= HICCUP;
    return { memory: isRelapse ? { regainedAt: null } : memory, say: null };
  }
  const regainedAt = memory.regainedAt ?? now;
  return now - regainedAt >= ALL_CLEAR_WAIT
    ? { memory: null, say: "regained" }
    : { memory: { regainedAt }, say: null };
}
