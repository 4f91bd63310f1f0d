import { mergeSpans, type Span } from "./span";

type Version = { since: number; changedAfter: number | null; status: string };

/**
 * When an endpoint was disabled. A 410 tells the moment, even from before the console was watching.
 * Without one, it is all the time in which the endpoint's status may have been `disabled`.
 */
export function disabledSpans(versions: Version[], gones: Span[]) {
  const seenEnabledAfter = (time: number) =>
    versions.find(({ since, status }) => since > time && status !== "disabled")?.since ?? Infinity;
  const byAnswer = gones.map(({ since, until }) => ({
    since,
    until: Math.min(until, seenEnabledAfter(since)),
  }));
  const byStatus = versions
    .filter(({ status }) => status === "disabled")
    .filter(({ since }) => !byAnswer.some((span) => span.since <= since && since < span.until))
    .map(({ since, changedAfter }) => ({
      since: changedAfter ?? since,
      until: seenEnabledAfter(since),
    }));
  return mergeSpans([...byAnswer, ...byStatus]);
}
