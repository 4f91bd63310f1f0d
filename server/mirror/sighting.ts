import type { SursaDelivery, SursaEndpoint, SursaEvent } from "@/server/sursa/sursa-client";

/** Something seen at Sursa. `at` is the `at` of the reply that it came in. */
export type Sighting = { at: number } & (
  | { kind: "endpoints"; endpoints: SursaEndpoint[]; wholeList: boolean }
  | { kind: "endpoint-deleted"; endpointId: number }
  | { kind: "deliveries"; endpointId: number; deliveries: SursaDelivery[] }
  | { kind: "events"; events: SursaEvent[] }
);
