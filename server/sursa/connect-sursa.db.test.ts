import { expect, test } from "vitest";
import { testContext } from "../testing/test-context";
import { connectSursa } from "./connect-sursa";
import { failureOf, serverThat, testKey, valueOf } from "./testing/connect-to";

async function replicasOf(answers, requestsPerSecond) {
  const { url, requests } = await serverThat(answers);
  const first = await testContext({ requestsPerSecond });
  const connect = (context) => (caller, options) =>
    connectSursa(context, { apiUrl: url, key: testKey, budgetKey: "1", caller, ...options });
  const other = connect(await testContext(first.settings));
  return { requests, db: first.db, one: connect(first), other };
}

const times = (count, call) => Array.from({ length: count }, () => valueOf(call()));

test("replicas share one budget", async () => {
  const { one, other, requests } = await replicasOf({ json: [] }, 20);
  const startedAt = Date.now();
  await Promise.all(
    [one("person"), other("person"), one("job"), other("sync")].flatMap((client) =>
      times(4, () => client.listEndpoints()),
    ),
  );
  const early = requests.filter(({ at }, index) => at < startedAt + index * 50);
  expect(early).toEqual([]);
});

test("a person goes ahead of sync's waiting calls, which end when sync is stopped", async () => {
  const { one, other, requests } = await replicasOf({ json: [] }, 1);
  const stop = new AbortController();
  const sync = one("sync", { signal: stop.signal });
  await valueOf(sync.listEvents({}));
  const waiting = Array.from({ length: 20 }, () => failureOf(sync.listEvents({})));

  await valueOf(other("person").resume("w"));
  stop.abort();
  expect(new Set((await Promise.all(waiting)).map(({ kind }) => kind))).toEqual(
    new Set(["aborted"]),
  );
  expect(requests.map(({ method }) => method)).toEqual(["GET", "POST"]);
});

test("a long Retry-After holds back every replica of that organization alone", async () => {
  const answers = [{ status: 429, headers: { "retry-after": "300" } }];
  const { one, other, requests } = await replicasOf(() => answers.shift() ?? { json: [] }, 5);
  for (const client of [one("sync"), other("person"), other("job")]) {
    const failure = await failureOf(client.listEndpoints());
    expect(failure.kind).toBe("rate-limited");
    expect(failure.retryAt).toBeGreaterThanOrEqual(requests[0].at + 300_000);
  }
  expect(requests).toHaveLength(1);
  await valueOf(other("person", { budgetKey: "2" }).listEndpoints());
});

test("a short Retry-After is waited out, also by a person whose turn was booked", async () => {
  const answers = [{ status: 429, headers: { "retry-after": "1" } }];
  const { one, other, requests } = await replicasOf(() => answers.shift() ?? { json: [] }, 2);
  await Promise.all([one, other].map((connect) => valueOf(connect("person").listEndpoints())));
  const [refused, ...later] = requests;
  expect(later.map(({ at }) => at >= refused.at + 1000)).toEqual([true, true]);
});

test("a lifted budget writes to the database far less often than it grants", async () => {
  const { one, db } = await replicasOf({ json: [] }, 10_000);
  await Promise.all(times(100, () => one("sync").listEndpoints()));
  expect((await db.requestBudget.findFirstOrThrow()).version).toBeLessThan(20);
});
