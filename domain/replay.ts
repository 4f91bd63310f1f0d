import type { DeliveryQuery } from "./delivery-filter";
import type { EndpointState } from "./endpoint-state";
import { SECOND } from "./time";

export const LARGEST_JOB = 100_000;
export const LARGEST_SELECTION = 5000;
/** A job keeps at most this many of its deliveries queued at an endpoint, ahead of live events. */
export const WINDOW = 20;
/** About how long a live event may have to wait behind them. */
const LIVE_DELAY = 10 * SECOND;

/** A slow receiver gets a smaller window. Two keep it busy. */
export const windowFor = (durationMs: number) =>
  Math.min(Math.max(Math.floor(LIVE_DELAY / durationMs), 2), WINDOW);

/** What to replay: all that a filter matches, or deliveries by their ids. */
export type ReplaySet =
  { filter: DeliveryQuery } | { deliveries: { endpointId: string; id: string }[] };

type Share = { id: string; name: string; count: number };

/** The set is saved with its preview, so what arrives afterwards is not part of it. */
export type ReplayPreview = {
  jobId: number;
  source: string;
  /** The deliveries that will be sent. */
  count: number;
  endpoints: Share[];
  /** Matches that are left out, by reason. Only the poison events can be ticked back in. */
  poison: number;
  queued: number;
  repeats: number;
  held: (Share & { state: EndpointState })[];
  /** What the request budget allows at best. */
  leastMs: number;
};
