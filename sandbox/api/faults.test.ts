import { expect, test } from "vitest";
import { testSandbox, withEndpoint } from "../testing/test-sandbox";

/** Sets a fault for one call, and tries a rotation under it. */
async function rotateUnder(fault) {
  const { sandbox, endpoint } = await withEndpoint();
  await sandbox.post("/sandbox/faults", { count: 1, ...fault });
  return {
    sandbox,
    reply: sandbox.call("POST", `/v1/webhooks/${endpoint.id}/rotate-secret`),
    happened: async () => (await sandbox.endpoint(endpoint)).previous_secret_expires_at !== null,
  };
}

const untilStruck = (sandbox) =>
  expect.poll(async () => (await sandbox.get("/sandbox/faults")).faults).toEqual([]);

test.each([
  [{ kind: "rate-limit", retry_after: 7 }, 429, "retry-after", "7"],
  [{ kind: "error", status: 503 }, 503, "content-type", "application/json"],
  [{ kind: "html" }, 502, "content-type", "text/html"],
])("%j answers in place of the call", async (fault, status, header, value) => {
  const { reply, happened } = await rotateUnder(fault);
  expect([(await reply).status, (await reply).headers.get(header)]).toEqual([status, value]);
  expect(await happened()).toBe(false);
});

test("a lost reply follows a write that was carried out", async () => {
  const { reply, happened } = await rotateUnder({ kind: "lost-reply" });
  await expect(reply).rejects.toThrow("fetch failed");
  expect(await happened()).toBe(true);
});

test("a cut-off reply is the start of the real one", async () => {
  const { reply, happened } = await rotateUnder({ kind: "cut-off" });
  const { status, text } = await reply;
  expect([status, text.slice(0, 10)]).toEqual([200, '{"id":"wh_']);
  expect(() => JSON.parse(text)).toThrow(SyntaxError);
  expect(await happened()).toBe(true);
});

test("a call that gets no answer is not carried out, and is dropped when faults are cleared", async () => {
  const { sandbox, reply, happened } = await rotateUnder({ kind: "no-answer" });
  const dropped = expect(reply).rejects.toThrow("fetch failed");
  await untilStruck(sandbox);
  await sandbox.call("DELETE", "/sandbox/faults");
  await dropped;
  expect(await happened()).toBe(false);
});

test("latency holds a call back, and then lets it through", async () => {
  const held = await rotateUnder({ kind: "latency", ms: 600_000 });
  held.reply.catch(() => {});
  await untilStruck(held.sandbox);
  expect(await held.happened()).toBe(false);
  expect((await (await rotateUnder({ kind: "latency", ms: 1 })).reply).status).toBe(200);
});

test("a fault strikes only its method and path, as often as its count", async () => {
  const { sandbox, endpoint } = await withEndpoint();
  await sandbox.post("/sandbox/faults", {
    kind: "error",
    count: 2,
    method: "get",
    path: "/v1/webhooks/*",
  });
  const path = `/v1/webhooks/${endpoint.id}`;
  const statuses = [];
  for (const call of [
    ["PATCH", path],
    ["GET", `${path}/deliveries`],
    ...Array(3).fill(["GET", path]),
  ]) {
    statuses.push((await sandbox.call(...call)).status);
  }
  expect(statuses).toEqual([200, 200, 500, 500, 200]);
});

test("a fault with a rate strikes that share of calls, until it is cleared", async () => {
  const sandbox = await testSandbox();
  const failuresIn100 = async () => {
    const calls = Array.from({ length: 100 }, () => sandbox.call("GET", "/v1/webhooks"));
    return (await Promise.all(calls)).filter(({ status }) => status === 500).length;
  };
  await sandbox.post("/sandbox/faults", { kind: "error", rate: 0.3 });
  expect(Math.abs((await failuresIn100()) - 30)).toBeLessThan(15);
  await sandbox.call("DELETE", "/sandbox/faults");
  expect(await failuresIn100()).toBe(0);
});

test("a misspelt fault is refused, not set on every call", async () => {
  const sandbox = await testSandbox();
  await expect(sandbox.post("/sandbox/faults", { kind: "error", cuont: 1 })).rejects.toThrow(
    /422.*cuont/,
  );
});

test("stats count API calls by route, failed ones too, and leave out the controls", async () => {
  const { sandbox, endpoint } = await withEndpoint();
  await sandbox.post("/sandbox/faults", { kind: "rate-limit", count: 1 });
  for (const id of [endpoint.id, "other"])
    await sandbox.call("GET", `/v1/webhooks/${id}/deliveries`);
  await sandbox.call("GET", "/v1/cards");
  expect(await sandbox.get("/sandbox/stats")).toEqual({
    total: 4,
    routes: { "POST /v1/webhooks": 1, "GET /v1/webhooks/:id/deliveries": 2, unknown: 1 },
  });
});
