import { expect, test } from "vitest";
import { resumeOutcome } from "./resume-outcome";

const ticket = { at: 1000, lastAttemptAt: 10, replyLost: false };
const attempt = (startedAt, statusCode) => ({ startedAt, statusCode, error: null, durationMs: 5 });
const waiting = (count) => ({ count, basis: "listed" });
const drained = {
  state: "healthy",
  status: "active",
  last: attempt(1100, 204),
  backlog: waiting(0),
  exhaustedCount: 0,
  readAt: 2000,
};
const untouched = {
  state: "paused",
  status: "paused",
  last: attempt(10, 500),
  backlog: waiting(5),
};

test.each([
  [
    "the failure from before the resume is not its outcome",
    {},
    { ...untouched, state: "blocked", status: "active" },
    "working",
    "Resuming",
  ],
  [
    "a queue read before the reply proves nothing",
    {},
    { last: attempt(10, 500), readAt: 900 },
    "working",
    "Resuming",
  ],
  [
    "a draining queue is not done",
    {},
    { backlog: waiting(3) },
    "working",
    "Resumed and delivering",
  ],
  ["a drained queue is", {}, {}, "good", "Resumed"],
  [
    "an exhausted delivery is pointed out",
    {},
    { exhaustedCount: 1 },
    "warning",
    "Resumed, with 1 exhausted delivery left behind",
  ],
  [
    "a receiver that still fails is reported",
    {},
    { last: attempt(1100, 503) },
    "bad",
    "Resumed, but the receiver failed with 503",
  ],
  [
    "an accepted call that changed nothing is reported",
    {},
    { ...untouched, state: "disabled" },
    "bad",
    "Still disabled",
  ],
  ["a lost reply is unknown", { replyLost: true }, untouched, "warning", "Outcome unknown"],
  ["until a read settles it", { replyLost: true }, {}, "good", "Resumed"],
])("%s", (_, ticketed, seen, tone, title) => {
  expect(resumeOutcome({ ...ticket, ...ticketed }, { ...drained, ...seen })).toMatchObject({
    tone,
    title,
  });
});
