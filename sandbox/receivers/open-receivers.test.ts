import { expect, test } from "vitest";
import { temporaryFolder } from "@/server/testing/temporary-folder";
import { DAY, testReceiver, testSandbox, withEndpoint } from "../testing/test-sandbox";

async function atSpare(options) {
  const sandbox = await testSandbox(options);
  const endpoint = await sandbox.create((await sandbox.get("/sandbox/receivers")).spare_url);
  return {
    sandbox,
    endpoint,
    turn: (mode) => sandbox.post(`/sandbox/receivers/${endpoint.id}`, { mode }),
    sendTest: () => sandbox.act(endpoint, "test"),
  };
}

test("the spare receiver takes a new endpoint's events once each, and another spare is opened", async () => {
  const { sandbox, endpoint } = await atSpare();
  await sandbox.publish();
  await sandbox.fastForward();
  const [delivery] = await sandbox.deliveries(endpoint);
  await sandbox.act(endpoint, `deliveries/${delivery.id}/redeliver`);
  await sandbox.fastForward();

  expect(await sandbox.deliveries(endpoint)).toMatchObject(Array(2).fill({ status: "succeeded" }));
  const { receivers, spare_url } = await sandbox.get("/sandbox/receivers");
  expect(receivers).toEqual([
    { endpoint_id: endpoint.id, url: endpoint.url, mode: "ok", stored: 1 },
  ]);
  expect(spare_url).not.toBe(endpoint.url);
  expect((await sandbox.get("/sandbox/receivers")).spare_url).toBe(spare_url);
});

test("a receiver refuses a wrong signature, and accepts the right one after any rotation", async () => {
  const { sandbox, endpoint, sendTest } = await atSpare();
  const headers = {
    "webhook-id": "evt_1",
    "webhook-timestamp": String(Math.floor(Date.now() / 1000)),
    "webhook-signature": `v1,${Buffer.alloc(32).toString("base64")}`,
  };
  const forged = await fetch(endpoint.url, { method: "POST", headers, body: "{}" });
  expect([forged.status, await forged.text()]).toEqual([
    400,
    expect.stringContaining("No signature"),
  ]);
  await sandbox.act(endpoint, "rotate-secret", { overlap_hours: 0 });
  expect((await sendTest()).status_code).toBe(204);
});

test.each([
  [503, { status_code: 503 }],
  ["401", { status_code: 401 }],
  ["410", { status_code: 410 }],
  ["redirect", { status_code: 301 }],
  ["closed", { error: "Connection closed without a response" }],
])("a receiver is broken with %j, and mended with ok", async (mode, attempt) => {
  const { turn, sendTest } = await atSpare();
  await turn(mode);
  expect(await sendTest()).toMatchObject(attempt);
  await turn("ok");
  expect((await sendTest()).status_code).toBe(204);
});

test.each(["timeout", "slow"])("a %s receiver outlasts a short timeout", async (mode) => {
  const { turn, sendTest } = await atSpare({ attemptTimeoutMs: 100 });
  await turn(mode);
  expect((await sendTest()).error).toMatch(/^Timed out/);
});

test("a poisoned receiver refuses the next event for good, and passes tests and the rest", async () => {
  const { sandbox, endpoint, turn, sendTest } = await atSpare();
  await turn("poison");
  expect((await sendTest()).status_code).toBe(204);
  await sandbox.publish();
  await sandbox.publish();
  await sandbox.fastForward(4 * DAY);
  const codes = (await sandbox.deliveries(endpoint)).map(({ attempts }) =>
    attempts.map(({ status_code }) => status_code),
  );
  expect(codes).toEqual([Array(9).fill(422), [204]]);
});

test("a receiver with a stale secret works until the overlap ends", async () => {
  const { sandbox, endpoint, turn, sendTest } = await atSpare();
  await sandbox.act(endpoint, "rotate-secret");
  await turn("stale-secret");
  expect((await sendTest()).status_code).toBe(204);
  await sandbox.fastForward(DAY);
  expect((await sendTest()).status_code).toBe(400);
});

test("an unknown mode, or someone else's receiver, is refused", async () => {
  await expect((await atSpare()).turn("sad")).rejects.toThrow(/422.*stale-secret/);
  const { sandbox, endpoint } = await withEndpoint();
  await expect(sandbox.post(`/sandbox/receivers/${endpoint.id}`, { mode: "ok" })).rejects.toThrow(
    "409",
  );
});

test("a receiver whose port was taken meanwhile moves, and the new owner is sent nothing", async () => {
  const dataDir = temporaryFolder();
  const { sandbox: first, endpoint } = await atSpare({ dataDir });
  await first.close();
  const stranger = await testReceiver(204, Number(new URL(endpoint.url).port));

  const sandbox = await testSandbox({ dataDir });
  expect((await sandbox.act(endpoint, "test")).status_code).toBe(204);
  expect(stranger.requests).toEqual([]);
});
