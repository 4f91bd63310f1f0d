import type { Attempt } from "@/domain/attempt";
import type { Delivery, Endpoint, Event } from "@/server/database/generated/sqlite/client";

/** What a sighting did to the mirror. Seeing the same thing again yields none. */
export type Change =
  | { kind: "endpoint-added"; after: Endpoint }
  | { kind: "endpoint-changed"; before: Endpoint; after: Endpoint }
  | { kind: "endpoint-deleted"; before: Endpoint }
  | { kind: "delivery-added"; after: Delivery; attempts: Attempt[] }
  | {
      kind: "delivery-changed";
      before: Delivery;
      after: Delivery;
      /** Null when only its state, type or time changed, through another row. */
      attempts: { before: Attempt[]; after: Attempt[] } | null;
    }
  | { kind: "event-added"; after: Event };

export type DeliveryChange = Extract<Change, { kind: "delivery-added" | "delivery-changed" }>;

export const deliveryChangesIn = (changes: Change[]) =>
  changes.filter(
    (change) => change.kind === "delivery-added" || change.kind === "delivery-changed",
  );

export const addedEventsIn = (changes: Change[]) =>
  changes.flatMap((change) => (change.kind === "event-added" ? change.after : []));

/** The attempts that came with a change, oldest first. */
export const attemptsAfter = (change: DeliveryChange) =>
  change.kind === "delivery-added" ? change.attempts : (change.attempts?.after ?? []);

export const differs = <Row>(before: Row, after: Row, fields: readonly (keyof Row)[]) =>
  fields.some((field) => before[field] !== after[field]);
