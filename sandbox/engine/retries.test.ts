import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { brokenRules, GUIDE_WAITS } from "../testing/guide";
import { DAY, HOUR, MINUTE, stoppedClock, withEndpoint } from "../testing/test-sandbox";
import { judgeAttempt } from "./retry-rules";

/** An endpoint on a stopped clock, after whatever is due at once for that many events. */
async function failing(answer, events = 1, seed = 1) {
  const clock = stoppedClock();
  const setup = await withEndpoint(answer, { now: clock.now, seed });
  const { sandbox, endpoint } = setup;
  for (let count = 0; count < events; count += 1) await sandbox.publish();
  await sandbox.fastForward();
  return {
    ...setup,
    clock,
    nextWait: async () =>
      Date.parse((await sandbox.deliveries(endpoint))[0].next_attempt_at) - clock.now(),
    queue: async () =>
      (await sandbox.deliveries(endpoint)).map((row) => `${row.status} ${row.attempts.length}`),
    redeliver: ({ id }) =>
      sandbox.call("POST", `/v1/webhooks/${endpoint.id}/deliveries/${id}/redeliver`),
  };
}

describe("the schedule", () => {
  test("makes nine attempts, none before its time, and then exhausts the delivery", async () => {
    const { sandbox, receiver, endpoint, clock, nextWait, queue } = await failing(500);
    for (let made = 1; made < 9; made += 1) {
      clock.advance((await nextWait()) - 1);
      await sandbox.fastForward();
      expect(receiver.requests).toHaveLength(made);
      clock.advance(1);
      await sandbox.fastForward();
    }
    await sandbox.fastForward(30 * DAY);

    expect(await queue()).toEqual(["exhausted 9"]);
    const [shown, history] = [await sandbox.endpoint(endpoint), await sandbox.deliveries(endpoint)];
    expect(brokenRules(shown, history, clock.now())).toEqual([]);
    expect(shown).toMatchObject({ status: "active", consecutive_failures: 9 });
    expect(new Set(receiver.header("webhook-id")).size).toBe(1);
    expect(new Set(receiver.header("webhook-timestamp")).size).toBe(9);
  });

  test("retries by itself when the time comes", async () => {
    const { receiver, clock } = await failing(500);
    clock.advance(2 * MINUTE);
    await expect.poll(() => receiver.header("x-kb-attempt")).toEqual(["1", "2"]);
  });

  test("varies each wait by up to 20%, either way", () => {
    const wait = (number, fraction) =>
      judgeAttempt(
        { number, failuresBefore: 0, endedAt: 0, answer: { error: "closed" } },
        { fraction: () => fraction },
      ).dueAt;
    for (const [index, nominal] of GUIDE_WAITS.entries()) {
      const waits = [0, 0.5, 1].map((fraction) => wait(index + 1, fraction));
      expect(waits).toEqual([nominal * 0.8, nominal, nominal * 1.2]);
    }
  });

  test("has the same jitter for the same seed, and another for another", async () => {
    const waits = [];
    for (const seed of [1, 1, 2]) waits.push(await (await failing(500, 1, seed)).nextWait());
    expect(waits[1]).toBe(waits[0]);
    expect(waits[2]).not.toBe(waits[0]);
  });
});

describe("Retry-After", () => {
  const waitAfter = async (status, value) =>
    (
      await failing((response) => response.writeHead(status, { "Retry-After": value }).end())
    ).nextWait();

  test.each([429, 503])("in seconds moves the next attempt after a %i", async (status) => {
    expect(await waitAfter(status, "7200")).toBe(2 * HOUR);
  });

  test("as a date moves the next attempt", async () => {
    expect(await waitAfter(503, "Mon, 05 Oct 2026 13:00:00 GMT")).toBe(3 * HOUR);
  });

  test.each(["999999", "Tue, 05 Oct 2027 10:00:00 GMT"])(
    "of %s is capped at 24 h",
    async (value) => {
      expect(await waitAfter(429, value)).toBe(DAY);
    },
  );

  test("on another status changes nothing", async () => {
    expect(await waitAfter(500, "7200")).toBeLessThanOrEqual(1.2 * MINUTE);
  });

  test("whatever it holds, never brings an attempt forward or puts it past the cap", () => {
    const header = fc.oneof(
      fc.string(),
      fc.bigInt().map(String),
      fc.date().map((date) => date.toUTCString()),
    );
    const property = fc.property(header, fc.integer({ min: 1, max: 8 }), (retryAfter, number) => {
      const endedAt = Date.parse("2026-10-05T10:00:00Z");
      const answer = { status: 503, body: "", retryAfter };
      const attempt = { number, failuresBefore: 0, endedAt, answer };
      const wait = judgeAttempt(attempt, { fraction: () => 0.5 }).dueAt - endedAt;
      return wait >= GUIDE_WAITS[number - 1] && wait <= DAY;
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe("stopping an endpoint", () => {
  test("a 410 disables it: its queue stays pending, and new events reach only the feed", async () => {
    const { sandbox, receiver, endpoint, queue } = await failing(500, 2);
    receiver.answer = 410;
    await sandbox.fastForward(DAY);
    await sandbox.publish();
    expect((await sandbox.endpoint(endpoint)).status).toBe("disabled");
    expect(await queue()).toEqual(["pending 2", "pending 0"]);
    expect(await sandbox.walk("/v1/webhook-events")).toHaveLength(3);

    receiver.answer = 204;
    await sandbox.act(endpoint, "resume");
    await sandbox.fastForward();
    expect(await queue()).toEqual(["succeeded 3", "succeeded 1"]);
  });

  test("the tenth failure in a row pauses it, and events keep queueing", async () => {
    const { sandbox, endpoint, queue } = await failing(500, 2);
    await sandbox.fastForward(30 * DAY);
    await sandbox.publish();
    await sandbox.fastForward(30 * DAY);
    expect(await sandbox.endpoint(endpoint)).toMatchObject({
      status: "paused",
      consecutive_failures: 10,
    });
    expect(await queue()).toEqual(["exhausted 9", "pending 1", "pending 0"]);
  });

  test("a success resets the count, so poison events never pause it", async () => {
    const poisonedAtOddSequences = (response, { headers }) =>
      response.writeHead(headers["x-kb-sequence"] % 2 ? 422 : 204).end();
    const { sandbox, endpoint, queue } = await failing(poisonedAtOddSequences, 4);
    await sandbox.fastForward(30 * DAY);
    expect(await sandbox.endpoint(endpoint)).toMatchObject({
      status: "active",
      consecutive_failures: 0,
    });
    expect(await queue()).toEqual(["exhausted 9", "succeeded 1", "exhausted 9", "succeeded 1"]);
  });

  test("resume sends the backlog in order, and leaves the exhausted delivery behind", async () => {
    const { sandbox, receiver, endpoint, queue } = await failing(500, 4);
    await sandbox.fastForward(30 * DAY);
    receiver.answer = 204;
    const resumed = await sandbox.act(endpoint, "resume");
    await sandbox.fastForward();
    expect(resumed).toMatchObject({ status: "active", consecutive_failures: 0 });
    expect(receiver.header("x-kb-sequence").slice(10)).toEqual(["2", "3", "4"]);
    expect(await queue()).toEqual(["exhausted 9", "succeeded 2", "succeeded 1", "succeeded 1"]);
  });

  test("resume changes nothing for an endpoint that is only blocked", async () => {
    const { sandbox, endpoint, nextWait } = await failing(500);
    const wait = await nextWait();
    expect((await sandbox.act(endpoint, "resume")).consecutive_failures).toBe(1);
    expect(await nextWait()).toBe(wait);
  });
});

describe("redelivering", () => {
  test("a finished delivery queues a new one last, under the same webhook-id", async () => {
    const { sandbox, receiver, endpoint, redeliver } = await failing(500, 3);
    await sandbox.fastForward(30 * DAY);
    const [exhausted] = await sandbox.deliveries(endpoint);
    const { status, json } = await redeliver(exhausted);
    expect(status).toBe(202);
    expect(json).toMatchObject({ event_id: exhausted.event_id, sequence: 1, status: "pending" });
    expect(json.id).not.toBe(exhausted.id);

    receiver.answer = 204;
    await sandbox.act(endpoint, "resume");
    await sandbox.fastForward();
    expect(receiver.header("x-kb-sequence").slice(10)).toEqual(["2", "3", "1"]);
    expect(receiver.header("webhook-id").at(-1)).toBe(exhausted.event_id);
  });

  test("the blocker spends its next attempt now, and a waiting delivery is refused", async () => {
    const { sandbox, endpoint, redeliver, queue } = await failing(500, 2);
    const [blocker, waiting] = await sandbox.deliveries(endpoint);
    expect((await redeliver(waiting)).status).toBe(409);
    expect(await redeliver(blocker)).toMatchObject({ status: 202, json: { id: blocker.id } });
    await sandbox.fastForward();
    expect(await queue()).toEqual(["pending 2", "pending 0"]);
  });

  test("to a disabled endpoint is refused, and so is another endpoint's delivery", async () => {
    const { sandbox, receiver, endpoint, redeliver } = await failing(204);
    const other = await sandbox.create(receiver.url);
    receiver.answer = 410;
    await sandbox.publish();
    await sandbox.fastForward();
    expect((await redeliver((await sandbox.deliveries(endpoint))[0])).status).toBe(409);
    expect((await redeliver((await sandbox.deliveries(other))[0])).status).toBe(404);
  });
});

test("fast-forward brings the next attempt closer, and leaves timestamps on the clock", async () => {
  const { sandbox, endpoint, nextWait } = await failing(500);
  const wait = await nextWait();
  await sandbox.fastForward(30_000);
  expect(await nextWait()).toBe(wait - 30_000);

  await sandbox.fastForward(HOUR);
  const [{ attempts }] = await sandbox.deliveries(endpoint);
  expect(attempts.map(({ started_at }) => started_at)).toEqual(
    Array(4).fill("2026-10-05T10:00:00.000Z"),
  );
});
