import { expect, test } from "vitest";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { LEASE_SPAN, takeLease } from "@/server/worker/lease";
import { recordSighting } from "./record-sighting";
import {
  attempt,
  nineFailures,
  sursaDelivery,
  sursaEndpoint,
  sursaEvent,
} from "./testing/sursa-rows";

async function setUp() {
  const context = await testContext();
  const { db } = context;
  const organization = await addOrganization(context, "key");
  const see = (sighting, lease?) => recordSighting(context, organization.id, sighting, lease);
  const list = (at, endpoints, wholeList = true) =>
    see({ kind: "endpoints", at, endpoints, wholeList });
  const endpointId = (await list(10, [sursaEndpoint("a")])).value[0].after.id;
  let clock = 1_000_000;
  return {
    context,
    db,
    organization,
    endpointId,
    see,
    list,
    deliver: (deliveries, at = clock++) => see({ kind: "deliveries", endpointId, deliveries, at }),
    summary: () =>
      db.endpoint.findUnique({ where: { id: endpointId }, include: { head: true, latest: true } }),
    states: async () =>
      Object.fromEntries((await db.delivery.findMany()).map((row) => [row.sursaId, row.state])),
    live: async () =>
      (await db.endpoint.findMany({ where: { deletedAt: null } })).map((row) => row.sursaId).sort(),
  };
}

const exhausted = (n, fields = {}) =>
  sursaDelivery(n, { status: "exhausted", attempts: nineFailures(n * 1000), ...fields });
const delivered = (n, fields = {}) =>
  sursaDelivery(n, { status: "succeeded", attempts: [attempt(n * 1000, 200)], ...fields });

test("a last attempt with a 2xx is delivered whatever the word, and other words are unknown", async () => {
  const { deliver, states } = await setUp();
  await deliver([
    sursaDelivery(1, {
      status: "done",
      attempts: [attempt(1, 500), attempt(2, 503), attempt(3, 204)],
    }),
    sursaDelivery(2, { attempts: [attempt(4, 503)] }),
    sursaDelivery(3),
    sursaDelivery(4, { status: "parked" }),
  ]);
  expect(await states()).toEqual({ d1: "delivered", d2: "retrying", d3: "waiting", d4: "unknown" });
});

test("changes tell before and after, and seeing the same again yields none", async () => {
  const { deliver } = await setUp();
  const failed = sursaDelivery(1, { attempts: [attempt(5, 503)] });
  expect((await deliver([failed])).value).toMatchObject([{ kind: "delivery-added" }]);
  expect((await deliver([failed])).value).toEqual([]);

  const changes = await deliver([delivered(1, { attempts: [attempt(5, 503), attempt(6, 200)] })]);
  expect(changes.value).toMatchObject([
    {
      kind: "delivery-changed",
      before: { state: "retrying" },
      after: { state: "delivered" },
      attempts: {
        before: [{ statusCode: 503 }],
        after: [{ statusCode: 503 }, { statusCode: 200 }],
      },
    },
  ]);
});

test("an event with three exhausted deliveries counts once, and one success recovers all", async () => {
  const { deliver, summary, states } = await setUp();
  await deliver([exhausted(1), exhausted(2, { eventId: "evt_1" })]);
  await deliver([exhausted(3, { eventId: "evt_1" })]);
  expect(await summary()).toMatchObject({
    exhaustedCount: 1,
    failureStreak: 27,
    failingSince: 1000,
  });

  await deliver([delivered(4, { eventId: "evt_1" })]);
  expect(await states()).toEqual({
    d1: "recovered",
    d2: "recovered",
    d3: "recovered",
    d4: "delivered",
  });
  expect(await summary()).toMatchObject({
    exhaustedCount: 0,
    failureStreak: 0,
    failingSince: null,
  });
});

test.each([
  ["a new delivery", { id: "again", createdAt: 9000 }],
  ["a new delivery without a time", { id: "again", createdAt: null }],
  ["the old delivery", { attempts: nineFailures(1000) }],
  ["the old delivery with its attempts cleared", {}],
])("a redelivery made as %s joins the end of the queue", async (_, fields) => {
  const { deliver, summary } = await setUp();
  await deliver([exhausted(1), sursaDelivery(2), sursaDelivery(3)]);
  await deliver([sursaDelivery(1, fields)]);
  expect(await summary()).toMatchObject({ pendingCount: 3, head: { sursaId: "d2" } });

  await deliver([delivered(2), delivered(3)]);
  expect(await summary()).toMatchObject({ pendingCount: 1, head: { eventId: "evt_1" } });
});

test("attempts in one second count in the order of the queue", async () => {
  const { deliver, summary } = await setUp();
  await deliver([
    sursaDelivery(3, { attempts: [attempt(9000, 422)] }),
    delivered(2, { attempts: [attempt(9000, 200)] }),
    exhausted(1, { attempts: nineFailures(8992) }),
  ]);
  expect(await summary()).toMatchObject({ failureStreak: 1, latest: { sursaId: "d3" } });
});

test("a delivery takes a missing type and time from its event, whichever is seen first", async () => {
  const { deliver, see, db } = await setUp();
  const bare = { eventType: null, createdAt: null };
  await deliver([sursaDelivery(1, bare)]);
  await see({
    kind: "events",
    at: 20,
    events: [sursaEvent(1), sursaEvent(2, { type: "card.verified" })],
  });
  await deliver([sursaDelivery(2, bare)]);
  expect(await db.delivery.findMany({ orderBy: { sursaId: "asc" } })).toMatchObject([
    { eventType: "card.updated", createdAt: 1000 },
    { eventType: "card.verified", createdAt: 2000 },
  ]);
});

test("a stale list neither deletes a new endpoint nor brings back a deleted one", async () => {
  const { see, list, live, endpointId } = await setUp();
  await list(30, [sursaEndpoint("new")], false);
  await see({ kind: "endpoint-deleted", endpointId, at: 30 });
  await list(20, [sursaEndpoint("a")]);
  expect(await live()).toEqual(["new"]);
});

test("only a whole list deletes, and the endpoint's history stays", async () => {
  const { list, live, deliver, db } = await setUp();
  await deliver([delivered(1)]);
  await list(20, [], false);
  expect(await live()).toEqual(["a"]);
  expect((await list(30, [])).value).toMatchObject([{ kind: "endpoint-deleted" }]);
  expect([await live(), await db.delivery.count()]).toEqual([[], 1]);
});

test("each state and subscription of an endpoint is kept as a version", async () => {
  const { list, db } = await setUp();
  await list(20, [sursaEndpoint("a", { description: "renamed", consecutiveFailures: 3 })]);
  await list(30, [sursaEndpoint("a", { eventTypes: ["*"] })]);
  await list(40, [sursaEndpoint("a", { eventTypes: ["*"], status: "disabled" })]);
  expect(await db.endpointVersion.findMany({ orderBy: { since: "asc" } })).toMatchObject([
    { since: 10, status: "active", eventTypes: '["card.*"]' },
    { since: 30, status: "active", eventTypes: '["*"]' },
    { since: 40, status: "disabled" },
  ]);
});

test("periods merge when they touch, and keep a gap when they do not", async () => {
  const { see, db } = await setUp();
  for (const [since, at] of [
    [50, 60],
    [10, 20],
    [30, 40],
    [15, 30],
  ]) {
    await see({ kind: "period-read", endpointId: null, since, at });
  }
  expect(await db.readPeriod.findMany({ orderBy: { since: "asc" } })).toMatchObject([
    { since: 10, until: 40 },
    { since: 50, until: 60 },
  ]);
});

test("the first event pins the organization, and another's events are refused", async () => {
  const { see, db } = await setUp();
  await see({ kind: "events", at: 20, events: [sursaEvent(1)] });
  const refused = await see({
    kind: "events",
    at: 30,
    events: [sursaEvent(2), sursaEvent(3, { orgId: "2" })],
  });
  expect(refused.failure.message).toMatch(/organization 2, but this history belongs to 1/);
  expect(await db.event.count()).toBe(1);
});

test("another organization's endpoint is not found", async () => {
  const { context, endpointId, live } = await setUp();
  const other = await addOrganization(context, "other key", "other");
  const result = await recordSighting(context, other.id, {
    kind: "endpoint-deleted",
    endpointId,
    at: 20,
  });
  expect([result.failure.kind, await live()]).toEqual(["not-found", ["a"]]);
});

test("a worker that wakes after its lease has passed writes nothing", async () => {
  const { context, organization, see, db } = await setUp();
  const lease = await takeLease(context, organization.id);
  await see({ kind: "events", at: 20, events: [sursaEvent(1)] }, lease);
  const late = () => see({ kind: "events", at: 30, events: [sursaEvent(2)] }, lease);

  context.now = () => Date.now() + LEASE_SPAN;
  await expect(late()).rejects.toThrow("lease has passed");
  expect(await takeLease(context, organization.id)).not.toBeNull();
  await expect(late()).rejects.toThrow("lease has passed");
  expect(await db.event.count()).toBe(1);
});

test("writers on two connections take turns, so nothing is counted twice", async () => {
  const { context, organization, endpointId, summary } = await setUp();
  const replica = await testContext(context.settings);
  const deliveries = [exhausted(1), sursaDelivery(2), sursaDelivery(3)];
  await Promise.all(
    [context, replica, context, replica].map((writer, at) =>
      recordSighting(writer, organization.id, { kind: "deliveries", endpointId, deliveries, at }),
    ),
  );
  expect(await summary()).toMatchObject({ pendingCount: 2, exhaustedCount: 1 });
});
