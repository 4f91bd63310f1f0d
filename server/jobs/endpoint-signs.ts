import { answerOf, isSuccess } from "@/domain/attempt";
import { attemptsLeft } from "@/domain/caution";
import { deliveryName } from "@/domain/delivery";
import { describeBacklog } from "@/domain/describe-endpoint";
import type { EndpointSummary } from "@/domain/endpoint";
import { isStopped } from "@/domain/endpoint-state";

export const needsResume = ({ state }: EndpointSummary) => isStopped(state);

/** With no attempt left, a pending delivery is one that Sursa has reused, and it waits its turn. */
export const blockerOf = ({ head }: EndpointSummary) =>
  head?.state === "retrying" && attemptsLeft(head) > 0 ? head : null;

/** Whatever is queued for it now would only wait. */
export const isHeld = (endpoint: EndpointSummary) =>
  needsResume(endpoint) || endpoint.state === "deleted" || blockerOf(endpoint) !== null;

/** The latest attempt, if it is not the one that was the latest before. */
export const attemptSince = ({ last }: EndpointSummary, lastAttemptAt: number | null) =>
  last && last.startedAt !== lastAttemptAt ? last : null;

/** The failure that has held the endpoint up since then, in words. */
export function failureSince(endpoint: EndpointSummary, lastAttemptAt: number | null) {
  const attempt = attemptSince(endpoint, lastAttemptAt);
  if (!attempt || isSuccess(attempt.statusCode)) return null;
  const { head, backlog } = endpoint;
  const subject = head?.last?.startedAt === attempt.startedAt ? deliveryName(head) : "A delivery";
  return `${subject} failed with ${answerOf(attempt)}. ${describeBacklog(backlog) ?? ""}`.trim();
}
