import { isSuccess, type Attempt } from "@/domain/attempt";
import { chartRanges, startOfInterval, type ChartRange } from "@/domain/charts";
import { isPending } from "@/domain/delivery-state";
import { binOf } from "@/domain/response-time";
import { DAY, HOUR } from "@/domain/time";
import type { Delivery } from "@/server/database/generated/sqlite/client";
import { kindName, kindOf } from "./delivery-kind";

/**
 * - A chart's range has a row for each of its intervals. It counts attempts by code (`code:503`) and
 *   by duration (`time:-12`), and the deliveries that were `queued` and that `ended`.
 * - `sparkline` has a row for each day of an endpoint, with its attempts by `sparklineSlot`.
 * - `kinds` and `codes` have one row for all time: deliveries by kind, and attempts by code.
 */
export type Series = ChartRange | "sparkline" | "kinds" | "codes";

export type Counts = Record<string, number>;
export type RollupKey = { series: Series; endpointId: number; start: number };

export const ALL_ENDPOINTS = 0;

const ranges = Object.keys(chartRanges) as ChartRange[];

export const rollupId = ({ series, endpointId, start }: RollupKey) =>
  `${series} ${endpointId} ${start}`;

export const sparklineSlot = (at: number, succeeded: boolean) =>
  2 * Math.floor((at - startOfInterval(at, DAY)) / HOUR) + (succeeded ? 0 : 1);

export function addCounts(to: Counts, more: Counts) {
  for (const [name, count] of Object.entries(more)) to[name] = (to[name] ?? 0) + count;
  return to;
}

/** The counts whose names start with `code:` or `time:`, by the number that follows. */
export const countsBy = (counts: Counts, prefix: "code:" | "time:") =>
  Object.entries(counts).flatMap(([name, count]): [number, number][] =>
    name.startsWith(prefix) ? [[Number(name.slice(prefix.length)), count]] : [],
  );

/** Attempts by response code. Null is no answer. */
export const codesIn = (counts: Counts) =>
  countsBy(counts, "code:").map(([code, count]) => ({
    code: Number.isNaN(code) ? null : code,
    count,
  }));

/** What some rows of one organization add to its rollups, or with a sign of -1 take from them. */
export class Tally {
  readonly #rows = new Map<string, RollupKey & { counts: Counts }>();

  addDelivery(delivery: Delivery, sign: 1 | -1) {
    const { endpointId, state, createdAt, lastAttemptAt } = delivery;
    this.#count({ series: "kinds", endpointId, start: 0 }, kindName(kindOf(delivery)), sign);
    this.#countAt(endpointId, createdAt, "queued", sign);
    if (isPending(state)) return;
    this.#countAt(endpointId, Math.max(createdAt, lastAttemptAt ?? createdAt), "ended", sign);
  }

  addAttempts(endpointId: number, attempts: Attempt[], sign: 1 | -1) {
    for (const { startedAt, statusCode, durationMs } of attempts) {
      const code = `code:${statusCode ?? "none"}`;
      this.#count({ series: "codes", endpointId, start: 0 }, code, sign);
      this.#countAt(endpointId, startedAt, code, sign);
      if (durationMs !== null) {
        this.#countAt(endpointId, startedAt, `time:${binOf(durationMs)}`, sign);
      }
      const day = {
        series: "sparkline",
        endpointId,
        start: startOfInterval(startedAt, DAY),
      } as const;
      this.#count(day, sparklineSlot(startedAt, isSuccess(statusCode)), sign);
    }
  }

  /** The rows that change: the endpoints' own, and their sums for the organization. */
  differences() {
    const own = [...this.#rows.values()].filter((row) => Object.values(row.counts).some(Boolean));
    const sums = new Tally();
    for (const row of own.filter(({ series }) => series !== "sparkline")) {
      addCounts(sums.#countsOf({ ...row, endpointId: ALL_ENDPOINTS }), row.counts);
    }
    return [...own, ...sums.#rows.values()];
  }

  #countAt(endpointId: number, at: number, name: string, sign: number) {
    for (const series of ranges) {
      const start = startOfInterval(at, chartRanges[series].span);
      this.#count({ series, endpointId, start }, name, sign);
    }
  }

  #count(key: RollupKey, name: string | number, sign: number) {
    const counts = this.#countsOf(key);
    counts[name] = (counts[name] ?? 0) + sign;
  }

  #countsOf(key: RollupKey) {
    const id = rollupId(key);
    const row = this.#rows.get(id) ?? { ...key, counts: {} };
    this.#rows.set(id, row);
    return row.counts;
  }
}
