import { answerOf } from "./attempt";
import { counted } from "./count";
import { deliveryName, type DeliveryDetail, type DeliveryRow } from "./delivery";
import { isPending } from "./delivery-state";
import { isStopped } from "./endpoint-state";
import { attemptsSpent, MAX_ATTEMPTS } from "./retry-schedule";

type Described = DeliveryRow & Pick<DeliveryDetail, "endpointState" | "blocker" | "repeats">;

export const describeUnknownStatus = (status: string | null) =>
  `Sursa calls it “${status}”, a status that the console does not know.`;

function whatHoldsIt({ endpointState }: Described) {
  if (endpointState === "deleted") return "Its endpoint was deleted, so it will never be sent.";
  return isStopped(endpointState)
    ? `The endpoint is ${endpointState}, so nothing is sent until it is resumed.`
    : null;
}

/** Where a delivery stands, in a sentence or two. */
export function describeDelivery(delivery: Described) {
  const { state, status, attemptCount, last, blocker, repeats } = delivery;
  const answer = last ? ` with ${answerOf(last)}` : "";
  switch (state) {
    case "delivered":
      return `Accepted${answer}${attemptCount > 1 ? ` on attempt ${attemptCount}` : ""}.`;
    case "waiting":
      return (
        whatHoldsIt(delivery) ??
        (blocker
          ? `Waiting behind ${deliveryName(blocker)}, which keeps failing.`
          : "Waiting its turn.")
      );
    case "retrying":
      return `Failed${answer} on attempt ${attemptsSpent(attemptCount)} of ${MAX_ATTEMPTS}. ${whatHoldsIt(delivery) ?? "Every later event waits behind it."}`;
    case "exhausted":
      return `Sursa gave up after ${counted(attemptCount, "attempt")}. ${
        repeats.some((repeat) => isPending(repeat.state))
          ? "The event is queued again."
          : "The receiver has never accepted this event."
      }`;
    case "recovered":
      return "Sursa gave up on this delivery, but the receiver accepted another of the same event.";
    case "unknown":
      return describeUnknownStatus(status);
  }
}
