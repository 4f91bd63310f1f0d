import fc from "fast-check";
import { expect, test } from "vitest";
import { readDelivery, readEndpoint, readEvent } from "./read-rows";

const time = "2026-10-20T10:00:00Z";
const attempt = { started_at: time, status_code: 500 };
const delivery = { id: "d", event_id: "e", status: "pending", attempts: [attempt] };
const withAttempts = (...attempts) => readDelivery({ ...delivery, attempts }, {});
const readBack = (fields) => withAttempts({ ...attempt, ...fields }).value.attempts[0];

test("attempts come out oldest first from any order, also within one second", () => {
  const attempts = [
    { started_at: "2026-10-20T09:00:00Z", status_code: 410 },
    { started_at: time, status_code: 500, attempt: 2 },
    { started_at: time, status_code: 503, attempt: 3 },
    { started_at: "2026-10-20T13:00:01+03:00", status_code: 502 },
    { started_at: "2026-10-20T10:00:01Z", status_code: 204 },
  ];
  fc.assert(
    fc.property(fc.shuffledSubarray(attempts, { minLength: 5 }), (shuffled) => {
      const codes = withAttempts(...shuffled).value.attempts.map((each) => each.statusCode);
      expect(codes).toEqual([410, 500, 503, 502, 204]);
    }),
    { seed: 1 },
  );
});

test.each([
  time,
  "2026-10-20 10:00:00",
  "2026-10-20t12:00:00.000000+0200",
  1792490400,
  1792490400000,
])("the time %s is understood", (started_at) =>
  expect(readBack({ started_at }).startedAt).toBe(Date.parse(time)),
);

test("a response is cut at 16 kB between characters, and the cut is flagged", () => {
  expect(readBack({ response_body: `a${"😀".repeat(5000)}` })).toMatchObject({
    responseBody: `a${"😀".repeat(3999)}`,
    responseCut: true,
  });
  expect(readBack({ response_body: "a".repeat(16_000) }).responseCut).toBe(false);
});

test("a secret that a receiver echoes is not passed on", () => {
  const echo = "Expected whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";
  expect(JSON.stringify(readBack({ response_body: echo, error: echo }))).not.toContain("MfKQ");
});

test("an attempt without a code is unanswered only when an error says so", () => {
  expect(readBack({ status_code: undefined, error: "timeout" }).statusCode).toBeNull();
  expect(withAttempts({ started_at: time, http: 200 }).failure).toBe(
    "attempt.status_code is missing",
  );
});

test("whatever a field holds, a row is either unreadable or fit for PostgreSQL", () => {
  const odd = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom(2 ** 31, -(2 ** 40), 1e300, 0.5, "a\0b", "\ud800", ["\0"], { id: "\0" }),
    fc.constant("x".repeat(3000)),
  );
  const rows = [
    [readEndpoint, { id: "w", url: "u", status: "active" }, (row) => row],
    [readEvent, { id: "e", type: "t", created_at: time }, (row) => row],
    [readDelivery, delivery, (row) => row],
    [readDelivery, attempt, (row) => ({ ...delivery, attempts: [row] })],
  ];
  const fields = `id url status description events payload consecutive_failures event_id attempts
    event_type type org_id object status_code duration_ms error response_body`.split(/\s+/);

  function expectStorable(key, value) {
    if (typeof value === "string") expect(value.isWellFormed() && !value.includes("\0")).toBe(true);
    if (/^(id|type|event(Id|Type))$/.test(key) && value) expect(value.length).toBeLessThan(600);
    if (/Failures|Code|Ms/.test(key) && value !== null) expect(value).toBe(value | 0);
    return value;
  }
  fc.assert(
    fc.property(odd, (value) => {
      for (const [read, row, wrap] of rows) {
        for (const field of fields) {
          JSON.stringify(read(wrap({ ...row, [field]: value }), {}), expectStorable);
        }
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});
