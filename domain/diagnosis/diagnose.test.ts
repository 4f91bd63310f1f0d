import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { blockedEndpoint, incidentOn, NOW } from "../testing/troubled";
import { HOUR, MINUTE } from "../time";
import { diagnose } from "./diagnose";
import { noteSharedHosts } from "./shared-host";

const answer = (startedAt, given, durationMs = 20) =>
  typeof given === "number"
    ? { startedAt, statusCode: given, error: null, durationMs }
    : { startedAt, statusCode: null, error: given, durationMs };

/** Answers are an hour apart and end now. The queue moves on at a success, or at a ninth failure. */
function after(answers, { endpoint = {}, durationMs = 20, ...rest } = {}) {
  let [event, tries] = [1, 0];
  const attempts = answers.map((given, index) => {
    const at = NOW - (answers.length - 1 - index) * HOUR;
    const attempt = { ...answer(at, given, durationMs), eventId: `evt_${event}` };
    if (given === 204 || ++tries === 9) [event, tries] = [event + 1, 0];
    return attempt;
  });
  return diagnose({
    now: NOW,
    endpoint: blockedEndpoint({ last: attempts.at(-1), ...endpoint }),
    attempts,
    tests: [],
    overlapEnds: [],
    leftBehind: null,
    ...rest,
  });
}
const times = (count, given) => Array(count).fill(given);

test.each([
  ["Timed out after 10 s", "timeout"],
  ["context deadline exceeded", "timeout"],
  ["connect ETIMEDOUT 203.0.113.9:443", "timeout"],
  ["getaddrinfo ENOTFOUND tls.example.com", "dns"],
  ["dial tcp: lookup hooks.example.com: no such host", "dns"],
  ["x509: certificate has expired or is not yet valid", "tls"],
  ["TLS handshake failed (EPROTO)", "tls"],
  ["connect ECONNREFUSED 203.0.113.9:443", "refused"],
  ["hooks.example.com resolves to a private or reserved address.", "private-address"],
  ["socket hang up", "no-answer"],
  [null, "no-answer"],
  [301, "redirect"],
  [308, "redirect"],
  [400, "unauthorized"],
  [401, "unauthorized"],
  [403, "unauthorized"],
  [404, "not-found"],
  [405, "not-found"],
  [409, "rejected"],
  [410, "gone"],
  [413, "too-large"],
  [429, "throttled"],
  [500, "server-error"],
  [502, "server-error"],
  [503, "unavailable"],
])("%s is read as %s", (given, cause) => {
  const diagnosis = after([204, given, given]);
  expect(diagnosis.cause).toBe(cause);
  expect(diagnosis.evidence[0]).toMatch(/^2 attempts in a row failed with/);
  expect(diagnosis.evidence[0]).toContain(String(given ?? "no answer"));
});

test("10 s of silence, with no word on why, is likely a timeout", () => {
  expect(after([null], { durationMs: 10_002 })).toMatchObject({
    cause: "timeout",
    summary: expect.stringContaining("likely"),
  });
});

describe("the old secret", () => {
  const endedAt = (at, answers = [204, 401, 401]) => after(answers, { overlapEnds: [at] }).cause;

  test("is blamed when refusals began with the first attempt after the overlap", () => {
    expect(endedAt(NOW - 90 * MINUTE)).toBe("old-secret");
    expect(endedAt(NOW - 59 * MINUTE)).toBe("old-secret");
  });
  test("is not, when a delivery passed after the overlap", () => {
    expect(endedAt(NOW - 3 * HOUR)).toBe("unauthorized");
  });
  test("is not, when the refusals began while it was still valid", () => {
    expect(endedAt(NOW - 30 * MINUTE)).toBe("unauthorized");
  });
  test("is not, for failures that no signature causes", () => {
    expect(endedAt(NOW - 90 * MINUTE, [204, 500, 500])).toBe("server-error");
  });
});

describe("one poison event", () => {
  const between = answer(NOW - 30 * MINUTE, 204);
  const later = (given) => answer(NOW + MINUTE, given);

  test("is likely when a test passes between its failures", () => {
    expect(after([204, 500, 500], { tests: [between] }).cause).toBe("poison");
  });
  test("is likely on a 422 after a success, until a test fails too", () => {
    expect(after([204, 422]).cause).toBe("poison");
    expect(after([204, 422], { tests: [later(422)] }).cause).toBe("rejected");
  });
  test("is likely when it fails again after others got through", () => {
    const attempts = [500, 204, 500].map((code, n) => ({
      ...answer(NOW, code),
      eventId: `e${n % 2}`,
    }));
    expect(after([500], { attempts }).evidence).toContain(
      "The receiver has accepted 1 other event since this one first failed.",
    );
  });
  test("is not, when a test passes only after the last failure: the outage may be over", () => {
    expect(after([204, 500, 500], { tests: [later(204)] })).toMatchObject({
      cause: "server-error",
      summary: expect.stringContaining("likely well again"),
    });
  });
  test("is not, when a second event fails the same way", () => {
    expect(after([204, ...times(10, 422)]).cause).toBe("rejected");
  });
  test("is not, for a rate limit that a test slipped through", () => {
    expect(after([204, 429, 429], { tests: [between] }).cause).toBe("throttled");
  });
  test.each([
    [true, "poison"],
    [false, "left-behind"],
  ])(
    "once exhausted, with the next in the queue passing: %s, it is %s",
    (nextInQueuePassed, cause) => {
      const leftBehind = { ...blockedEndpoint().head, attemptCount: 9, nextInQueuePassed };
      const endpoint = { state: "healthy", exhaustedCount: 1 };
      expect(after([204], { endpoint, leftBehind }).cause).toBe(cause);
    },
  );
});

test("a small test that passes does not clear a 413", () => {
  expect(after([413], { tests: [answer(NOW + 1, 204)] }).summary).toContain(
    "larger than it accepts",
  );
});

describe("a receiver that falls behind", () => {
  const stumbling = [500, 204, 204, 500, 500, 204, 204];
  const endpoint = { state: "catching-up" };

  test("is flaky from its third stumble", () => {
    expect(after([...stumbling.slice(1), 500]).cause).toBe("server-error");
    expect(after([...stumbling, 500]).evidence[0]).toMatch(/^4 of the last 8 attempts failed/);
  });
  test("is down, not flaky, once it stays down", () => {
    expect(after([...stumbling, ...stumbling, ...times(4, 500)]).cause).toBe("server-error");
  });
  test("is slow when its answers take seconds, and the rate that allows is given", () => {
    const diagnosis = after(times(5, 204), { endpoint, durationMs: 4000 });
    expect(diagnosis.cause).toBe("slow");
    expect(diagnosis.evidence[0]).toContain("about 900 an hour");
  });
  test("is blamed for nothing while it quickly works off an outage", () => {
    expect(after([...times(10, 500), 204, 204], { endpoint }).cause).toBe("draining");
  });
});

test("a pause that no attempt explains is not given a cause", () => {
  expect(after([204], { endpoint: { state: "paused" } })).toMatchObject({
    cause: "unknown",
    summary: "Sursa has paused it.",
  });
});

test("a host is suspected only for those of its endpoints that a host can break", () => {
  const incidents = noteSharedHosts([
    incidentOn("a.example", "timeout"),
    incidentOn("a.example", "server-error"),
    incidentOn("a.example", "poison"),
    incidentOn("a.example:8443", "timeout"),
  ]);
  const together = [
    expect.stringMatching(/^2 endpoints on a.example are failing together.* likely/),
  ];
  expect(incidents.map(({ diagnosis }) => diagnosis.evidence)).toEqual([
    together,
    together,
    [],
    [],
  ]);
});

test("any history in any state gets whole sentences", () => {
  const given = fc.oneof(fc.constant(204), fc.integer({ min: 100, max: 599 }), fc.constant(null));
  const state = fc.constantFrom(
    "paused",
    "blocked",
    "disabled",
    "unknown",
    "catching-up",
    "healthy",
  );
  const property = fc.property(fc.array(given, { minLength: 1 }), state, (answers, state) => {
    const { summary, evidence, fix } = after(answers, { endpoint: { state } });
    for (const sentence of [summary, ...evidence, fix]) {
      expect(sentence).toMatch(/^\S.*\.$/);
      expect(sentence).not.toMatch(/undefined|null|NaN|Infinity/);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
