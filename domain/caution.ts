import { deliveryName, type DeliveryRow } from "./delivery";
import { attemptsSpent, MAX_ATTEMPTS } from "./retry-schedule";

/** A way in which sending a delivery again could make things worse. */
export type Caution = { kind: "poison" | "overtaken" | "last-attempt"; text: string };

export type Cautioned = DeliveryRow & { cautions: Caution[] };

export const attemptsLeft = ({ attemptCount }: Pick<DeliveryRow, "attemptCount">) =>
  MAX_ATTEMPTS - attemptsSpent(attemptCount);

export const poisonCaution: Caution = {
  kind: "poison",
  text: "Likely a poison event: it failed while the receiver accepted others. Unless the receiver was mended for it, it blocks the queue again.",
};

export const poisonBlockerCaution: Caution = {
  kind: "poison",
  text: "Likely a poison event, which a test cannot show to be mended. Retry it once the receiver answers 2xx for it.",
};

export const lastAttemptCaution: Caution = {
  kind: "last-attempt",
  text: "This is its last attempt. If it fails, Sursa gives up on the event, and one more failure pauses the endpoint.",
};

export const overtakenCaution = (
  by: Pick<DeliveryRow, "eventType" | "eventId" | "sequence" | "state">,
): Caution => ({
  kind: "overtaken",
  text: `Overtaken by ${deliveryName(by)}, a newer event for the same object that ${by.state === "delivered" ? "was delivered" : "is ahead in the queue"}. A receiver that does not compare them goes back to the older state.`,
});
