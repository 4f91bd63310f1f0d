import { expect, test } from "vitest";
import { describeForecast } from "./describe-forecast";
import { forecast } from "./forecast";
import { blockedEndpoint, NOW } from "./testing/troubled";
import { HOUR, MINUTE } from "./time";

const of = (fields?, head?, cause = "server-error") =>
  forecast(blockedEndpoint(fields, head), cause, NOW);
const said = (...given) => describeForecast(of(...given), { now: NOW, zone: "Europe/Riga" });
const hoursOff = (at) => Math.floor((at - NOW) / HOUR);
const lastAttemptAt = (at) => ({ attemptCount: 8, nextAttempt: { at, estimated: false } });

test("after a first failure, the pause is the guide's 65 h 36 min away, give or take a fifth", () => {
  const { pause } = of();
  expect([hoursOff(pause.earliest), hoursOff(pause.latest)]).toEqual([52, 78]);
  expect(said()).toBe(
    "Sursa gives up on the blocker and pauses the endpoint between Wednesday 17:29 and Thursday 19:45.",
  );
});

test("with one attempt left, the window is that attempt", () => {
  expect(said({ failuresInARow: 8 }, lastAttemptAt(NOW + HOUR))).toContain(
    "between 14:00 and 14:01",
  );
});

test("an overdue attempt may come at any moment, so the window reaches past the present", () => {
  expect(said({ failuresInARow: 8 }, lastAttemptAt(NOW - HOUR))).toContain("endpoint by 13:01");
});

test.each([429, 503])("after a %i there is only a “not before”", (statusCode) => {
  expect(of({ last: { statusCode } }).pause).toMatchObject({ latest: null });
  expect(said({ last: { statusCode } })).toContain("not before Wednesday 17:29");
});

test("with nothing behind the blocker, the pause waits for the next event", () => {
  expect(said({ backlog: { count: 1 } })).toMatch(
    /between .*, and pauses .* at the next event after that/,
  );
  expect(said({ head: null, backlog: { count: 0 }, failuresInARow: 9 })).toBe(
    "Sursa pauses the endpoint at the next event.",
  );
});

test("a resume starts the count of ten afresh, whether or not Sursa shows the count", () => {
  for (const failuresInARow of [1, 11]) {
    const { exhaustion, pause } = of({ failuresInARow }, { attemptCount: 2 });
    expect(pause.earliest - exhaustion.earliest).toBe(0.8 * MINUTE);
  }
});

test("failures of an earlier delivery bring the pause before the exhaustion", () => {
  expect(said({ failuresInARow: 9 })).toBe("Sursa pauses the endpoint between 13:01 and 13:02.");
});

test("one poison event is not expected to pause the endpoint", () => {
  expect(said({}, {}, "poison")).toMatch(/gives up on the blocker between .* queue then moves on/);
});

test.each([{ state: "paused" }, { state: "catching-up" }, { backlog: null }])(
  "there is no forecast for %j",
  (fields) => expect(of(fields)).toBeNull(),
);
