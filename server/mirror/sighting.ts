import type { SursaDelivery, SursaEndpoint, SursaEvent } from "@/server/sursa/sursa-client";

/** Something seen at Sursa. `at` is the `at` of the reply that it came in. */
export type Sighting = { at: number } & (
  | { kind: "endpoints"; endpoints: SursaEndpoint[]; wholeList: boolean }
  | { kind: "endpoint-deleted"; endpointId: number }
  | {
      kind: "deliveries";
      endpointId: number;
      deliveries: SursaDelivery[];
      /** The page of the list that they were on; absent for a write's reply. */
      page?: { cursor: string | null };
    }
  /** A walk that began at `at` covered the list, so a pending delivery it did not meet is gone. */
  | { kind: "deliveries-walked"; endpointId: number }
  /** The newest deliveries and the head of the queue are known, and all since `inFullSince`. */
  | { kind: "queue-read"; endpointId: number; inFullSince: number | null }
  | { kind: "events"; events: SursaEvent[] }
  /** Nothing made from `since` to `at` was left out: of an endpoint's deliveries, or of the feed. */
  | { kind: "period-read"; endpointId: number | null; since: number }
);

export type SightingOf<Kind extends Sighting["kind"]> = Extract<Sighting, { kind: Kind }>;
