import type { DeliveryState } from "./delivery-state";
import { deliveryName, type DeliveryRow } from "./delivery";
import { describeDelivery } from "./describe-delivery";
import type { EndpointSummary } from "./endpoint";
import type { Fate, FateKind } from "./fate";

const withoutDelivery: Record<Exclude<FateKind, DeliveryState>, string> = {
  "never-sent": "The endpoint was disabled at the time, so Sursa made no delivery.",
  missing: "The endpoint was subscribed and enabled, yet Sursa lists no delivery.",
  unread: "No delivery has been seen yet. Sync has still to read this endpoint for that time.",
  "before-watching":
    "There is no delivery. The console was not watching yet, so it cannot know why.",
  "subscriptions-unknown":
    "There is no delivery, and Sursa does not say what this endpoint subscribes to.",
  pruned: "Deliveries from that time have been pruned, so the console no longer knows.",
  "not-subscribed": "Not subscribed to this type at the time.",
  "made-later": "The endpoint was made after this event.",
  deleted: "The endpoint had been deleted by then.",
};

/** What a waiting event is queued behind. */
export const blockerOf = ({ kind }: Fate, { head }: EndpointSummary) =>
  kind === "waiting" && head?.state === "retrying" ? head : null;

/** A fate in a sentence or two. `repeats` are the event's other deliveries at the endpoint. */
export function describeFate(
  fate: Fate<DeliveryRow>,
  repeats: DeliveryRow[],
  endpoint: EndpointSummary,
) {
  const { kind, delivery, owed } = fate;
  const blocker = blockerOf(fate, endpoint);
  if (kind === "recovered") return "Sursa gave up on it once. A redelivery was accepted.";
  if (delivery) {
    return describeDelivery({ ...delivery, endpointState: endpoint.state, blocker, repeats });
  }
  if (kind === "waiting") {
    return `Probably waiting${blocker ? ` behind ${deliveryName(blocker)}` : ""}. Sursa lists no delivery for it yet.`;
  }
  if (kind === "before-watching" && !owed) {
    return "The console was not watching yet, so it cannot know. When first seen, the endpoint was not subscribed to this type.";
  }
  return withoutDelivery[kind as keyof typeof withoutDelivery];
}
