import { answerOf, isSuccess } from "../attempt";
import { formatRelative } from "../time";
import type { Answer, Symptoms } from "./diagnosis";

export const passed = ({ statusCode }: Answer) => isSuccess(statusCode);

/** "503", or Sursa's error in quotes. */
export const quoteAnswer = (answer: Answer) =>
  answer.statusCode === null && answer.error ? `“${answer.error.slice(0, 120)}”` : answerOf(answer);

/** The attempts since the last success, and that success. */
export function currentRun({ attempts }: Symptoms) {
  const index = attempts.findLastIndex(passed);
  return { lastSuccess: attempts[index], failures: attempts.slice(index + 1) };
}

export function describeFailures(symptoms: Symptoms, last: Answer) {
  const { failures } = currentRun(symptoms);
  const [answer, when] = [quoteAnswer(last), formatRelative(last.startedAt, symptoms.now)];
  if (failures.length <= 1) return `The last attempt failed with ${answer}, ${when}.`;
  return failures.every((failure) => answerOf(failure) === answerOf(last))
    ? `${failures.length} attempts in a row failed with ${answer}, the last ${when}.`
    : `${failures.length} attempts in a row failed, the last with ${answer}, ${when}.`;
}

export function describeTest(test: Answer, now: number) {
  const when = formatRelative(test.startedAt, now);
  return passed(test)
    ? `A test was accepted ${when}.`
    : `A test failed too, with ${quoteAnswer(test)}, ${when}.`;
}
