import { expect, test } from "vitest";
import { DAY, HOUR, stoppedClock, testSandbox } from "../testing/test-sandbox";

test("the feed has every event, subscribed to or not, without sequence, payload or test", async () => {
  const sandbox = await testSandbox({ ...stoppedClock(), orgId: 7 });
  const { id } = await sandbox.publish("card.verified");
  const event = {
    id,
    type: "card.verified",
    created_at: "2026-10-05T10:00:00Z",
    org_id: 7,
    api_version: "1.60.0",
    object: { type: "card", id: "c1" },
    data: { card: { id: "c1" } },
  };
  expect(await sandbox.get("/v1/webhook-events")).toEqual({ data: [event], next_cursor: null });
  expect(await sandbox.get(`/v1/webhook-events/${id}`)).toEqual(event);
});

test("the feed filters by type, by pattern and by created_since", async () => {
  const clock = stoppedClock();
  const sandbox = await testSandbox(clock);
  for (const type of ["card.updated", "card.verified", "cardigan.knit"]) {
    await sandbox.publish(type);
    clock.advance(HOUR);
  }
  const types = async (query) =>
    (await sandbox.get(`/v1/webhook-events?${new URLSearchParams(query)}`)).data.map(
      ({ type }) => type,
    );

  expect(await types({ type: "card.updated" })).toEqual(["card.updated"]);
  expect(await types({ type: "card.*" })).toEqual(["card.verified", "card.updated"]);
  expect(await types({ created_since: "2026-10-05T11:00:00Z" })).toEqual([
    "cardigan.knit",
    "card.verified",
  ]);
  expect(await types({ created_since: "2026-10-05T14:00:00+03:00", type: "card.*" })).toEqual([
    "card.verified",
  ]);
});

test("the feed pages by 200, through events that share a second", async () => {
  const sandbox = await testSandbox(stoppedClock());
  const ids = [];
  for (let count = 0; count < 205; count += 1) ids.push((await sandbox.publish()).id);
  expect((await sandbox.get("/v1/webhook-events?limit=200")).data).toHaveLength(200);
  expect((await sandbox.walk("/v1/webhook-events")).map(({ id }) => id)).toEqual(ids);
});

test("the feed keeps an event for 30 days", async () => {
  const clock = stoppedClock();
  const sandbox = await testSandbox(clock);
  const { id } = await sandbox.publish();
  clock.advance(30 * DAY);
  expect(await sandbox.walk("/v1/webhook-events")).toHaveLength(1);
  clock.advance(1);
  expect(await sandbox.walk("/v1/webhook-events")).toEqual([]);
  expect((await sandbox.call("GET", `/v1/webhook-events/${id}`)).status).toBe(404);
});

test.each([
  "limit=201",
  "limit=0",
  "created_since=2026-10-05",
  "type=card[",
  "cursor=x",
  "cursor=YmVmb3JlOjI",
])("the feed refuses %s, and names the parameter", async (query) => {
  const { status, json } = await (await testSandbox()).call("GET", `/v1/webhook-events?${query}`);
  expect([status, json.error.message.split(":")[0]]).toEqual([422, query.split("=")[0]]);
});

test("an event past 8 MB is not published", async () => {
  const sandbox = await testSandbox();
  await expect(sandbox.publish("card.updated", { text: "x".repeat(9e6) })).rejects.toThrow(
    /413.*8 MB/,
  );
  expect(await sandbox.walk("/v1/webhook-events")).toEqual([]);
});

test("an event nested too deep to store is refused", async () => {
  const data = JSON.parse(`${'{"a":'.repeat(1001)}1${"}".repeat(1001)}`);
  await expect((await testSandbox()).publish("card.updated", data)).rejects.toThrow(/422.*nested/);
});
