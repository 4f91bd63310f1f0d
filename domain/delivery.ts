import type { Attempt } from "./attempt";
import type { Caution } from "./caution";
import type { DeliveryState } from "./delivery-state";
import type { SetAside } from "./endpoint";
import type { EndpointState } from "./endpoint-state";

/** A delivery as a list shows it. Ids are Sursa's. */
export type DeliveryRow = {
  id: string;
  endpointId: string;
  eventId: string;
  eventType: string | null;
  sequence: number | null;
  state: DeliveryState;
  /** Sursa's own word, shown when the state is unknown. */
  status: string;
  createdAt: number;
  attemptCount: number;
  last: Pick<Attempt, "startedAt" | "statusCode" | "error" | "durationMs"> | null;
  nextAttempt: { at: number; estimated: boolean } | null;
};

export type DeliveryPage = {
  rows: (DeliveryRow & { endpointName: string })[];
  /** Cursors to the neighbouring pages, where there are any. */
  newer: string | null;
  older: string | null;
};

export type DeliveryDetail = DeliveryRow & {
  attempts: Attempt[];
  cautions: Caution[];
  dismissed: SetAside | null;
  endpointState: EndpointState;
  /** When its endpoint’s deliveries were last read. */
  readAt: number | null;
  /** What a waiting delivery is queued behind. */
  blocker: DeliveryRow | null;
  /** The other deliveries of its event at this endpoint, oldest first. */
  repeats: DeliveryRow[];
};

/** "card.updated #1042". */
export const deliveryName = ({
  eventType,
  eventId,
  sequence,
}: Pick<DeliveryRow, "eventType" | "eventId" | "sequence">) =>
  `${eventType ?? eventId}${sequence === null ? "" : ` #${sequence}`}`;
