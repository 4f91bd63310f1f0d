import { describe, expect, test } from "vitest";
import { brokenRules } from "../testing/guide";
import { DAY, HOUR, stoppedClock, testSandbox } from "../testing/test-sandbox";

/** Seeding reads the clock once. It then stands where history ends, so that nothing is added. */
async function seeded(options, now = Date.now()) {
  let reads = 0;
  const sandbox = await testSandbox({ ...options, now: () => (reads++ ? now - 60_000 : now) });
  const endpoints = await sandbox.walk("/v1/webhooks");
  for (const endpoint of endpoints) endpoint.history = await sandbox.deliveries(endpoint);
  return { sandbox, endpoints, now, feed: await sandbox.walk("/v1/webhook-events") };
}

const count = ({ history }, status) => history.filter((row) => row.status === status).length;
const blockerCode = ({ history }) =>
  history.find(({ status }) => status === "pending")?.attempts.at(-1)?.status_code;

function expectLawful({ endpoints, feed, now }) {
  expect(endpoints.flatMap((endpoint) => brokenRules(endpoint, endpoint.history, now))).toEqual([]);
  for (const { events, created_at, status, history } of endpoints) {
    const wanted = (type) =>
      events.some((entry) =>
        entry.endsWith("*") ? type.startsWith(entry.slice(0, -1)) : entry === type,
      );
    // The feed's times are cut to the second.
    const since = Date.parse(created_at) - 999;
    const due = feed.filter((event) => wanted(event.type) && Date.parse(event.created_at) >= since);
    const queued = [...new Set(history.map(({ event_id }) => event_id))];
    const owed = status === "disabled" ? due.slice(0, queued.length) : due;
    expect(queued).toEqual(owed.map(({ id }) => id));
  }
}

describe("demo", () => {
  test.each([
    [1, "2026-10-05T10:00:00Z"],
    [2, "2026-10-04T03:00:00Z"],
  ])("has 30 days of history that obeys the rules (seed %i, at %s)", async (seed, time) => {
    const demo = await seeded({ scenario: "demo", seed }, Date.parse(time));
    expectLawful(demo);
    expect(demo.now - Date.parse(demo.feed[0].created_at)).toBeGreaterThan(29.9 * DAY);
    expect(demo.now - Date.parse(demo.feed.at(-1).created_at)).toBeLessThan(HOUR);
  });

  test("has one endpoint in each condition, each with a receiver of its own", async () => {
    const { sandbox, endpoints, feed } = await seeded({ scenario: "demo" });
    const [healthy, thin, slow, blocked, poisoned, paused, disabled, rotating] = endpoints;
    expect(new Set(endpoints.map(({ url }) => new URL(url).port)).size).toBe(8);
    expect(healthy).toMatchObject({ status: "active", consecutive_failures: 0 });
    expect(thin).toMatchObject({ status: "active", consecutive_failures: 0, payload: "thin" });
    expect(slow.history.at(-2).attempts[0].duration_ms).toBeGreaterThan(1500);
    expect([blocked, poisoned, paused, disabled].map(blockerCode)).toEqual([503, 422, 500, 410]);
    expect([paused.status, count(paused, "exhausted")]).toEqual(["paused", 1]);
    expect(count(paused, "pending")).toBeGreaterThan(100);
    expect(rotating.previous_secret_expires_at).not.toBeNull();

    const tested = [healthy, thin, blocked, poisoned, paused, disabled, rotating];
    const tests = await Promise.all(tested.map((endpoint) => sandbox.act(endpoint, "test")));
    expect(tests.map(({ status_code }) => status_code)).toEqual([
      204, 204, 503, 204, 204, 410, 204,
    ]);

    const poison = poisoned.history.find(({ status }) => status === "pending");
    const { text } = await sandbox.call("GET", `/v1/webhook-events/${poison.event_id}`);
    expect(text).toContain(":9007199254740993}");
    for (const letter of ["ā", "ő"]) expect(JSON.stringify(feed)).toContain(letter);
  });
});

describe("large", () => {
  test.each([
    [20, 10_000, 500],
    [5, 100, 5],
    [60, 200, 10],
  ])(
    "has %i endpoints and %i lawful deliveries, %i in one backlog",
    async (endpoints, deliveries, backlog) => {
      const large = await seeded({ scenario: "large", endpoints, deliveries });
      expectLawful(large);
      expect(large.endpoints).toHaveLength(endpoints);
      expect(large.endpoints.flatMap(({ history }) => history)).toHaveLength(deliveries);
      const paused = large.endpoints.filter(({ status }) => status === "paused");
      expect(paused.map((endpoint) => count(endpoint, "pending"))).toEqual([backlog]);
    },
  );

  test("is the same for the same seed", async () => {
    const options = { scenario: "large", endpoints: 5, deliveries: 100, ...stoppedClock() };
    const feed = async (seed) =>
      (await testSandbox({ ...options, seed })).walk("/v1/webhook-events");
    expect(await feed(7)).toEqual(await feed(7));
    expect(await feed(7)).not.toEqual(await feed(8));
  });
});

test("live events trickle in", async () => {
  const sandbox = await testSandbox({ trickleMs: 10 });
  await expect
    .poll(async () => (await sandbox.walk("/v1/webhook-events")).length)
    .toBeGreaterThan(2);
});
