import { sumOf } from "./count";
import { SECOND } from "./time";

/** How long Sursa waits for a receiver's answer. */
export const RESPONSE_LIMIT = 10 * SECOND;

const BINS_PER_DOUBLING = 4;

/** A duration's bin in a histogram. Bin 0 is centred on the limit, so a timeout reads as 10 s. */
export const binOf = (ms: number) =>
  Math.round(BINS_PER_DOUBLING * Math.log2(Math.max(1, ms) / RESPONSE_LIMIT)) || 0;

/** The duration that this share of a histogram's attempts did not exceed, to within 10%. */
export function percentileOf(histogram: [bin: number, count: number][], share: number) {
  let rank = Math.ceil(share * sumOf(histogram, ([, count]) => count));
  for (const [bin, count] of histogram.toSorted(([a], [b]) => a - b)) {
    rank -= count;
    if (rank <= 0) return RESPONSE_LIMIT * 2 ** (bin / BINS_PER_DOUBLING);
  }
  return null;
}
