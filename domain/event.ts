import type { FateKind } from "./fate";
import { DAY } from "./time";

/** How far back Sursa's feed goes. It promises no more for deliveries, so neither do we. */
export const FEED_SPAN = 30 * DAY;

/** An event from Sursa's feed, as a list shows it. The id is Sursa's. */
export type EventRow = {
  id: string;
  type: string;
  createdAt: number;
  objectType: string | null;
  objectId: string | null;
};

export type EventDetail = EventRow & {
  /** JSON text, with every number's digits intact. */
  json: string;
};

export type EventPage<Row = EventRow> = { rows: Row[]; newer: string | null; older: string | null };

/** An event's fate at one endpoint, in words. Ids are Sursa's. */
export type FateRow = {
  endpointId: string;
  endpointName: string;
  kind: FateKind;
  owed: boolean;
  reason: string;
  deliveryId: string | null;
  /** The delivery that it waits behind. */
  blockerId: string | null;
};

export type EventFates = {
  event: EventRow;
  /** False for an event past retention, which was fetched from Sursa and not stored. */
  mirrored: boolean;
  /** At every endpoint, worst first. */
  fates: FateRow[];
};

/** An event in its object's timeline. */
export type TimelineEntry = EventRow & {
  /** At the few endpoints that matter most, worst first. */
  fates: FateRow[];
  /** How many other endpoints had each fate. */
  others: { kind: FateKind; count: number }[];
};

/** "card c1". */
export const objectName = ({ objectType, objectId }: Pick<EventRow, "objectType" | "objectId">) =>
  [objectType, objectId].filter(Boolean).join(" ");
