import type { DeliveryRow } from "./delivery";
import type { EventRow } from "./event";

/** What a search found. Ids are Sursa's. */
export type Findings = {
  /** These three have the very id that was asked for. */
  events: EventRow[];
  deliveries: (DeliveryRow & { endpointName: string })[];
  /** The newest event of each object. */
  objects: EventRow[];
  /** The newest events that hold the words. */
  mentions: (EventRow & { excerpt: string })[];
  /** What looks like the id of an event that the mirror lacks, and Sursa may have. */
  unknownEventId: string | null;
};
