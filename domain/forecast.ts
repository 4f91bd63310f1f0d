import type { DeliveryRow } from "./delivery";
import type { Cause } from "./diagnosis/diagnosis";
import type { EndpointSummary } from "./endpoint";
import { attemptsSpent, FAILURES_THAT_PAUSE, MAX_ATTEMPTS, retryWaits } from "./retry-schedule";
import { SECOND } from "./time";

/** `latest` is null after a 429 or 503, whose Retry-After can put off each attempt by a day. */
export type Window = { earliest: number; latest: number | null };

/** What Sursa will do if every attempt fails and nobody steps in. */
export type Forecast = {
  /** When it gives up on the blocker. Null when there is none, or the pause comes first. */
  exhaustion: Window | null;
  pause:
    | ({ kind: "window" } & Window)
    /** Nothing is queued behind the blocker, so the pause waits for another event. */
    | { kind: "next-event" }
    /** The blocker alone seems to fail, and its nine attempts are too few for a pause. */
    | { kind: "not-expected" };
};

const JITTER = 0.2;
const LONGEST_ATTEMPT = 10 * SECOND;

/** When the head's next attempt starts. An overdue one may have been made, or may start any moment. */
function nextStart({ nextAttempt, last }: DeliveryRow, now: number) {
  if (!nextAttempt) return { earliest: now, latest: now };
  const { at, estimated } = nextAttempt;
  if (!estimated || !last) return { earliest: at, latest: Math.max(at, now) };
  const spread = (at - last.startedAt) * JITTER;
  return { earliest: at - spread, latest: Math.max(at + spread + LONGEST_ATTEMPT, now) };
}

/** Null unless the endpoint is blocked, and its queue has been read. */
export function forecast(endpoint: EndpointSummary, cause: Cause, now: number): Forecast | null {
  const { state, head, backlog, last } = endpoint;
  if (state !== "blocked" || !backlog) return null;
  // A count of ten or more on an endpoint that still runs takes in failures from before a resume.
  const untilPause = FAILURES_THAT_PAUSE - (endpoint.failuresInARow % FAILURES_THAT_PAUSE);
  if (!head) return untilPause === 1 ? { exhaustion: null, pause: { kind: "next-event" } } : null;

  const spent = attemptsSpent(head.attemptCount) % MAX_ATTEMPTS;
  const untilExhaustion = MAX_ATTEMPTS - spent;
  // The delivery behind the blocker has its first attempt at once, and then a schedule of its own.
  const waits = [...retryWaits.slice(spent), 0, ...retryWaits];
  const start = nextStart(head, now);
  const mayBePutOff = last?.statusCode === 429 || last?.statusCode === 503;

  function endOf(attempts: number): Window {
    const waited = waits.slice(0, attempts - 1).reduce<number>((sum, wait) => sum + wait, 0);
    const longest = waited * (1 + JITTER) + attempts * LONGEST_ATTEMPT;
    return {
      earliest: Math.floor(start.earliest + waited * (1 - JITTER)),
      latest: mayBePutOff ? null : Math.ceil(start.latest + longest),
    };
  }

  const exhaustion = untilExhaustion <= untilPause ? endOf(untilExhaustion) : null;
  if (untilPause > untilExhaustion) {
    if (cause === "poison") return { exhaustion, pause: { kind: "not-expected" } };
    if (backlog.count <= 1) return { exhaustion, pause: { kind: "next-event" } };
  }
  return { exhaustion, pause: { kind: "window", ...endOf(untilPause) } };
}
