import { type Attempt, isSuccess } from "./attempt";

export const deliveryStates = [
  "delivered",
  "waiting",
  "retrying",
  "exhausted",
  "recovered",
  "unknown",
] as const;

export type DeliveryState = (typeof deliveryStates)[number];

/** What a delivery says of itself. `attempts` are oldest first. */
export function deliveryState(delivery: {
  status: string;
  attempts: Pick<Attempt, "statusCode">[];
}): DeliveryState {
  const last = delivery.attempts.at(-1);
  if (delivery.status === "succeeded" || isSuccess(last?.statusCode ?? null)) return "delivered";
  if (delivery.status === "pending") return last ? "retrying" : "waiting";
  return delivery.status === "exhausted" ? "exhausted" : "unknown";
}

/** A delivery's state, given those of all deliveries of its event at its endpoint. */
export function stateAmong(state: DeliveryState, siblings: DeliveryState[]): DeliveryState {
  if (state !== "exhausted" && state !== "recovered") return state;
  return siblings.includes("delivered") ? "recovered" : "exhausted";
}

export const isPending = (state: DeliveryState) => state === "waiting" || state === "retrying";
