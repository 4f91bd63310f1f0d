import { answerOf, isSuccess, type Attempt } from "@/domain/attempt";

/** What the receiver answered, or why it did not. */
export function Answer({ attempt }: { attempt: Pick<Attempt, "statusCode" | "error"> }) {
  const tone = isSuccess(attempt.statusCode) ? "text-good" : "text-bad";
  return <span className={`font-mono text-xs font-medium ${tone}`}>{answerOf(attempt)}</span>;
}
