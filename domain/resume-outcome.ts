import { answerOf, isSuccess } from "./attempt";
import { counted } from "./count";
import { describeBacklog } from "./describe-endpoint";
import type { EndpointSummary } from "./endpoint";
import { isStopped } from "./endpoint-state";
import { SURSA_WEBHOOKS_PAGE, type Outcome } from "./outcome";

/** Taken before the call, so that what happened since can be told from what was there already. */
export type ResumeTicket = {
  /** When Sursa replied. Only a later read of the queue says anything. */
  at: number;
  lastAttemptAt: number | null;
  replyLost: boolean;
};

/** What a Resume has really come to so far. */
export function resumeOutcome(ticket: ResumeTicket, endpoint: EndpointSummary): Outcome {
  const { state, status, last, backlog, exhaustedCount, readAt } = endpoint;
  const attempted = last !== null && last.startedAt !== ticket.lastAttemptAt;

  if (attempted && !isSuccess(last.statusCode)) {
    return {
      tone: "bad",
      title: `Resumed, but the receiver failed with ${answerOf(last)}`,
      text: describeBacklog(backlog) ?? "",
    };
  }
  const read = readAt !== null && readAt >= ticket.at;
  const stopped = status !== null && isStopped(state);
  if (ticket.replyLost && (stopped || (status === null && !attempted))) {
    return {
      tone: "warning",
      title: "Outcome unknown",
      text: "Sursa’s reply was lost, and the endpoint has not been seen running since. If it stays stopped, resume it again.",
    };
  }
  if (stopped && read) {
    return {
      tone: "bad",
      title: `Still ${state}`,
      text: `Sursa accepted the request, but nothing changed. Try it in Sursa, under ${SURSA_WEBHOOKS_PAGE}.`,
    };
  }
  if (!read || backlog?.count) {
    const text = describeBacklog(backlog) ?? "Checking the queue.";
    return { tone: "working", title: attempted ? "Resumed and delivering" : "Resuming", text };
  }
  const drained = attempted ? "The receiver accepted its queue." : "Nothing was waiting.";
  if (exhaustedCount === 0) return { tone: "good", title: "Resumed", text: drained };
  return {
    tone: "warning",
    title: `Resumed, with ${counted(exhaustedCount, "exhausted delivery", "exhausted deliveries")} left behind`,
    text: `${drained} Resuming does not send what Sursa had already given up on.`,
  };
}
