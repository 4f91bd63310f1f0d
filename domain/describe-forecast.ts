import type { Forecast, Window } from "./forecast";
import { formatMoment, MINUTE, type Clock } from "./time";

/** "between Monday 03:00 and Monday 23:00", or "not before Monday 03:00". */
export function describeWindow({ earliest, latest }: Window, clock: Clock) {
  if (latest === null) {
    return earliest <= clock.now
      ? "at any time now"
      : `not before ${formatMoment(earliest, clock)}`;
  }
  // Moments are shown without their seconds, which must not bring the end forward.
  const end = formatMoment(Math.ceil(latest / MINUTE) * MINUTE, clock);
  return earliest <= clock.now
    ? `by ${end}`
    : `between ${formatMoment(earliest, clock)} and ${end}`;
}

/** What Sursa does if the failures go on and nobody steps in, as a sentence. */
export function describeForecast({ exhaustion, pause }: Forecast, clock: Clock) {
  const givesUp =
    exhaustion && `Sursa gives up on the blocker ${describeWindow(exhaustion, clock)}`;
  switch (pause.kind) {
    case "not-expected":
      return `${givesUp}. The queue then moves on, unless the next event fails too, which pauses the endpoint.`;
    case "next-event":
      return givesUp
        ? `${givesUp}, and pauses the endpoint at the next event after that.`
        : "Sursa pauses the endpoint at the next event.";
    case "window": {
      const pauses = `pauses the endpoint ${describeWindow(pause, clock)}`;
      if (!exhaustion) return `Sursa ${pauses}.`;
      return exhaustion.earliest === pause.earliest
        ? `Sursa gives up on the blocker and ${pauses}.`
        : `${givesUp}, and ${pauses}.`;
    }
  }
}
