import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connectTo, failureOf, serverThat, testKey, valueOf } from "./testing/connect-to";
import { serve } from "./testing/serve";

const endpoint = { id: "w", url: "https://receiver.example", status: "active" };
const gatewayPage = "<html><h1>Something broke</h1></html>";

describe("a write that fails is sent once", () => {
  test.each([
    [{ status: 401 }, "bad-key", false, /refused the admin key/],
    [{ status: 403 }, "forbidden", false, /role admin and the scope webhooks:manage/],
    [{ status: 404 }, "not-found", false, /does not know this endpoint/],
    [{ status: 404, text: gatewayPage }, "server-error", false, /gateway/],
    [{ status: 409, json: { error: { message: "Not paused" } } }, "rejected", false, /Not paused/],
    [{ status: 501 }, "missing-route", false, /no call to resume/],
    [{ status: 500 }, "server-error", true, /error \(500\)\.$/],
    [{ status: 502, text: gatewayPage }, "server-error", true, /^[^<]*gateway[^<]*$/],
    [{ status: 200, text: gatewayPage }, "unreadable", true, /web page/],
  ])("%j", async (answer, kind, outcomeUnknown, message) => {
    const { client, requests } = await serverThat(answer);
    expect(await failureOf(client.resume("w"))).toEqual({
      kind,
      outcomeUnknown,
      message: expect.stringMatching(message),
    });
    expect(requests).toHaveLength(1);
  });
});

test("a lost reply leaves a write's outcome unknown, but not a read's", async () => {
  const { client, requests } = await serverThat((_, response) => void response.destroy());
  expect((await failureOf(client.rotateSecret("w", 24))).outcomeUnknown).toBe(true);
  expect((await failureOf(client.listEndpoints())).outcomeUnknown).toBe(false);
  expect(requests).toHaveLength(2);
});

test("a write that could not connect is known not to have happened", async () => {
  const closed = await serve(() => ({}));
  await closed.close();
  expect(await failureOf(connectTo(closed.url).resume("w"))).toEqual({
    kind: "unreachable",
    outcomeUnknown: false,
    message: "Sursa could not be reached (ECONNREFUSED).",
  });
});

test.each([
  ["resume", 15],
  ["sendTest", 25],
])("%s gives up after %i s", async (call, seconds) => {
  const { client, requests } = await serverThat(() => {});
  const timers = vi.spyOn(globalThis, "setTimeout");
  onTestFinished(() => timers.mockRestore());
  const reply = failureOf(client[call]("w"));
  await expect.poll(() => requests).toHaveLength(1);
  const [ring] = timers.mock.calls.find(([, delay]) => delay === seconds * 1000);
  ring();
  expect(await reply).toMatchObject({ kind: "timeout", outcomeUnknown: true });
});

test("a call in flight ends when the signal aborts, and later ones are not sent", async () => {
  const stop = new AbortController();
  const { client, requests } = await serverThat(() => stop.abort(), { signal: stop.signal });
  const [inFlight, later] = [await client.resume("w"), await client.resume("w")];
  expect(inFlight.failure).toMatchObject({ kind: "aborted", outcomeUnknown: true });
  expect(later.failure).toMatchObject({ kind: "aborted", outcomeUnknown: false });
  expect(requests).toHaveLength(1);
});

test("a redirect is not followed", async () => {
  const elsewhere = await serverThat({ json: [] });
  const { client } = await serverThat({ status: 307, headers: { location: elsewhere.url } });
  expect((await failureOf(client.listEndpoints())).kind).toBe("redirected");
  expect(elsewhere.requests).toEqual([]);
});

test("a write keeps its idempotency key across a 429, and the next write has its own", async () => {
  const answers = [{ status: 429, headers: { "retry-after": "0" } }];
  const { client, requests } = await serverThat(() => answers.shift() ?? { json: endpoint });
  await valueOf(client.resume("w"));
  await valueOf(client.resume("w"));
  const [first, retry, next] = requests.map(({ headers }) => headers["idempotency-key"]);
  expect(first).toMatch(/^[\w-]{36}$/);
  expect(retry).toBe(first);
  expect(next).not.toBe(first);
});

test("endless 429s end in a refusal", async () => {
  const { client, requests } = await serverThat({ status: 429, headers: { "retry-after": "0" } });
  const failure = await failureOf(client.resume("w"));
  expect(failure).toMatchObject({ kind: "rate-limited", outcomeUnknown: false });
  expect(requests).toHaveLength(4);
});

test.each([
  { "retry-after": "120" },
  { "retry-after": "Tue, 20 Oct 2020 10:02:00 GMT", date: "Tue, 20 Oct 2020 10:00:00 GMT" },
])("a person is told of a long wait instead of sitting through it: %j", async (headers) => {
  const { client } = await serverThat({ status: 429, headers });
  expect((await failureOf(client.resume("w"))).message).toMatch(/Try again in 1[12]\d s/);
});

test("an error that echoes the key or a secret shows neither", async () => {
  const message = `No: Bearer ${testKey}, whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw\0`;
  const { client } = await serverThat({ status: 422, json: { error: { message } } });
  expect((await failureOf(client.resume("w"))).message).toBe(
    "Sursa refused the request (422). It said: No: Bearer [the key], whsec_[hidden]\uFFFD.",
  );
});

test("a key that cannot go in a header is refused without being quoted", async () => {
  const { client } = await serverThat({}, { key: "top\nsecret" });
  const failure = await failureOf(client.listEndpoints());
  expect(failure.kind).toBe("bad-key");
  expect(failure.message).not.toContain("secret");
});

test("an id stays one segment of the path", async () => {
  const { client, requests } = await serverThat({ status: 202 });
  await valueOf(client.redeliver("a/../b?c#d", "%2e%2e$&"));
  for (const id of ["", ".", "..", "\ud800"]) {
    expect((await failureOf(client.deleteEndpoint(id))).kind).toBe("not-found");
  }
  expect(requests.map(({ path }) => path)).toEqual([
    "/v1/webhooks/a%2F..%2Fb%3Fc%23d/deliveries/%252e%252e%24%26/redeliver",
  ]);
});

test("a page over 32 MB is asked for again smaller, and stays smaller", async () => {
  const { client, requests } = await serverThat(({ query }) => ({
    text: query.get("limit") === "200" ? " ".repeat(32_000_001) : "[]",
  }));
  await valueOf(client.listDeliveries("w"));
  await valueOf(client.listDeliveries("w"));
  await valueOf(client.listDeliveries("w", "next"));
  expect(requests.map(({ query }) => query.get("limit"))).toEqual(["200", "50", "50", "50"]);
});

test("a single row over 32 MB is refused with the limit", async () => {
  const { client } = await serverThat({ text: " ".repeat(32_000_001) });
  expect((await failureOf(client.getEvent("e"))).message).toContain("32 MB");
});
