import { counted } from "../count";
import { deliveryName } from "../delivery";
import type { Diagnosis, Symptoms } from "./diagnosis";
import { quoteAnswer } from "./evidence";
import { mayBeTheEvent } from "./poison-event";

/** The queue moves, but without events that Sursa gave up on. */
export function leftBehind({ endpoint, leftBehind: oldest }: Symptoms): Diagnosis {
  const { exhaustedCount: count } = endpoint;
  const last = oldest?.last;
  const evidence = last
    ? [
        `${deliveryName(oldest)} failed ${counted(oldest.attemptCount, "attempt")}, the last with ${quoteAnswer(last)}.`,
      ]
    : [];
  if (last && oldest.nextInQueuePassed && mayBeTheEvent(last)) {
    return {
      cause: "poison",
      summary: "Sursa gave up on an event that the receiver likely cannot handle.",
      evidence: [...evidence, "The event that waited behind it was accepted at once."],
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
