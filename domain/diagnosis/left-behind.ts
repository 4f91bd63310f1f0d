import { counted } from "../count";
import { deliveryName, type DeliveryRow } from "../delivery";
import type { Diagnosis, Neighbours, Symptoms } from "./diagnosis";
import { quoteAnswer } from "./evidence";
import { mayBeTheEvent, UNPROCESSABLE } from "./poison-event";

/** What shows that Sursa gave up on an event through the event's own fault, or null. */
export function signOfPoison({
  last,
  nextInQueuePassed,
  neighbourPassed,
}: DeliveryRow & Neighbours) {
  if (!last || !mayBeTheEvent(last)) return null;
  if (nextInQueuePassed) return "The event that waited behind it was accepted at once.";
  return last.statusCode === UNPROCESSABLE && neighbourPassed
    ? "A 422 refuses the content, and the event beside it was accepted at once."
    : null;
}

/** The queue moves, but without events that Sursa gave up on. */
export function leftBehind({ endpoint, leftBehind: oldest }: Symptoms): Diagnosis {
  const { exhaustedCount: count } = endpoint;
  const last = oldest?.last;
  const evidence = last
    ? [
        `${deliveryName(oldest)} failed ${counted(oldest.attemptCount, "attempt")}, the last with ${quoteAnswer(last)}.`,
      ]
    : [];
  const sign = oldest && signOfPoison(oldest);
  if (sign) {
    return {
      cause: "poison",
      summary: "Sursa gave up on an event that the receiver likely cannot handle.",
      evidence: [...evidence, sign],
      fix: "Mend the receiver for this event before you redeliver it, or it blocks the queue again. If it is not needed, dismiss it.",
    };
  }
  return {
    cause: "left-behind",
    summary: `Deliveries work again, but ${counted(count, "event")} never arrived.`,
    evidence,
    fix: `Sursa will not send ${count === 1 ? "it" : "them"} again by itself. Redeliver what is still needed, and dismiss the rest.`,
  };
}
