import { DAY } from "./time";

/** How far back Sursa's feed goes. It promises no more for deliveries, so neither do we. */
export const FEED_SPAN = 30 * DAY;

/** An event from Sursa's feed. The id is Sursa's. */
export type EventDetail = {
  id: string;
  type: string;
  createdAt: number;
  objectType: string | null;
  objectId: string | null;
  /** Indented JSON text, with every number's digits intact. */
  json: string;
};
