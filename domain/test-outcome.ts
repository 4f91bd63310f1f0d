import { answerOf, isSuccess } from "./attempt";
import type { EndpointTest } from "./endpoint";
import type { Outcome } from "./outcome";
import { formatDuration } from "./time";

export function testOutcome(test: EndpointTest | null): Outcome {
  if (!test || test.kind === "running") {
    return { tone: "working", title: "Sending a test", text: "The receiver has 10 s to answer." };
  }
  if (test.kind === "no-result")
    return { tone: "warning", title: "No test result", text: test.message };

  const { statusCode, durationMs } = test.attempt;
  const took = durationMs === null ? "" : ` in ${formatDuration(durationMs)}`;
  const text =
    statusCode === null
      ? `The receiver did not answer: ${answerOf(test.attempt)}.`
      : `The receiver answered ${statusCode}${took}.`;
  return isSuccess(statusCode)
    ? { tone: "good", title: "Test accepted", text }
    : { tone: "bad", title: "Test failed", text };
}
