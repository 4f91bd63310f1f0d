import { isSuccess } from "@/domain/attempt";
import type { AttemptFigures } from "@/domain/charts";
import { percentileOf } from "@/domain/response-time";
import { codesIn, countsBy, type Counts } from "@/server/rollups/tally";

export function attemptFigures(counts: Counts): AttemptFigures {
  const outcomes = { succeeded: 0, failed: 0 };
  for (const { code, count } of codesIn(counts)) {
    outcomes[isSuccess(code) ? "succeeded" : "failed"] += count;
  }
  const histogram = countsBy(counts, "time:");
  return { ...outcomes, p50: percentileOf(histogram, 0.5), p95: percentileOf(histogram, 0.95) };
}
