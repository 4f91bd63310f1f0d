import { DAY, HOUR } from "./time";

/** Each range is this many intervals, the last of them under way. They are aligned to UTC. */
export const chartRanges = {
  "24h": { span: HOUR, intervals: 24, label: "24 h" },
  "7d": { span: 6 * HOUR, intervals: 28, label: "7 d" },
  "30d": { span: DAY, intervals: 30, label: "30 d" },
} as const;

export type ChartRange = keyof typeof chartRanges;

export const startOfInterval = (at: number, span: number) => Math.floor(at / span) * span;

export function intervalStarts(range: ChartRange, now: number) {
  const { span, intervals } = chartRanges[range];
  const last = startOfInterval(now, span);
  return Array.from({ length: intervals }, (_, i) => last - (intervals - 1 - i) * span);
}

export type AttemptFigures = {
  succeeded: number;
  failed: number;
  /** Response times in milliseconds; null without an attempt that was timed. */
  p50: number | null;
  p95: number | null;
};

export type MarkKind = "paused" | "disabled" | "resumed" | "rotated";

export type ChartInterval = AttemptFigures & {
  start: number;
  end: number;
  /** Deliveries that were waiting or retrying at its end. */
  backlog: number;
  /** What happened in it, with the names of the endpoints. */
  marks: { kind: MarkKind; endpoints: string[] }[];
};

export type Charts = {
  from: number;
  to: number;
  intervals: ChartInterval[];
  whole: AttemptFigures;
  /** Attempts by response code, the commonest first. Null is no answer. */
  codes: { code: number | null; count: number }[];
};

/** An endpoint's attempts in each of the last 24 hours, oldest first. */
export type Sparkline = { succeeded: number[]; failed: number[] };

/** What has happened since `since`, the first whole hour of the reader's day. */
export type Volume = AttemptFigures & { since: number };
