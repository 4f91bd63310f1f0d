import { describe, expect, test } from "vitest";
import { MINUTE } from "@/domain/time";
import { recordSighting } from "@/server/mirror/record-sighting";
import { sursaDelivery } from "@/server/mirror/testing/sursa-rows";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { readEndpointSyncStatus, readSyncStatus } from "./read-sync-status";
import { startPagingServer } from "./testing/paging-server";
import { driveSync, syncUntilSettled } from "./testing/sync-until-settled";

/** `delivered` deliveries, then a blocker with `waiting` more behind it. */
async function setUp(paging, delivered, waiting) {
  const sursa = await startPagingServer(paging);
  sursa.enqueue(delivered + 1 + waiting);
  sursa.run(delivered, 200);
  sursa.run(1, 503);
  const context = await testContext({ sursaApiUrl: sursa.url, requestsPerSecond: 5000 });
  const organization = await addOrganization(context, "key");
  const sync = await driveSync(context, organization);
  const endpoint = () =>
    context.db.endpoint.findFirst({ where: { sursaId: "w1" }, include: { head: true } });
  return {
    sursa,
    context,
    organization,
    sync,
    endpoint,
    status: () => readSyncStatus(context, organization.id),
    endpointStatus: async () => readEndpointSyncStatus(context, (await endpoint()).id),
    /** Runs a cycle, and counts its calls for deliveries. */
    async cycle() {
      sursa.calls.length = 0;
      await sync.cycle();
      return sursa.calls.filter((path) => path.endsWith("/deliveries")).length;
    },
    async expectQueueToMatch() {
      const pending = sursa.deliveries.filter((row) => row.status === "pending");
      const { pendingCount, head, deliveriesReadAt } = await endpoint();
      expect([pendingCount, head?.sursaId]).toEqual([pending.length, pending[0]?.id]);
      expect(deliveriesReadAt).not.toBeNull();
      const rows = await context.db.delivery.findMany({ orderBy: { sequence: "asc" } });
      expect(rows.map((row) => `${row.sursaId} ${row.attemptCount}`)).toEqual(
        sursa.deliveries.map((row) => `${row.id} ${row.attempts.length}`),
      );
    },
  };
}

const bare = ({ id, event_id, status, attempts, sequence }) => ({
  id,
  event_id,
  status,
  attempts,
  sequence,
});

describe.each([
  ["newest first", {}],
  ["oldest first", { oldestFirst: true }],
  ["by offset", { cursors: "offset" }],
  ["oldest first by offset", { oldestFirst: true, cursors: "offset" }],
  ["with empty pages", { emptyPages: true }],
  ["without times", { show: bare }],
])("a list that comes %s", (_, paging) => {
  test("keeps the blocker in sight as the queue grows, loses its cursors and drains", async () => {
    const { sursa, cycle, expectQueueToMatch, endpointStatus, context } = await setUp(
      paging,
      25,
      60,
    );
    const steps = [
      () => {},
      () => sursa.run(1, 503),
      () => (sursa.enqueue(23), sursa.run(1, 503)),
      () => (sursa.expireCursors(), sursa.run(1, 503)),
      () => sursa.run(35, 200),
      () => (sursa.run(49, 200), sursa.enqueue(15), sursa.run(15, 200)),
    ];
    for (const step of steps) {
      step();
      await cycle();
      await expectQueueToMatch();
    }
    expect(await endpointStatus()).toEqual({ history: "complete", trouble: null });
    expect(await context.db.event.count()).toBeGreaterThanOrEqual(86);
  });

  test("costs a few calls to see the blocker, however long the backlog", async () => {
    const { sursa, cycle, expectQueueToMatch } = await setUp(paging, 5, 70);
    await cycle();
    sursa.run(1, 503);
    expect(await cycle()).toBeLessThanOrEqual(2);
    await expectQueueToMatch();
  });
});

test("a backlog that built up under the console's eyes drains without a walk from the top", async () => {
  const { sursa, cycle, expectQueueToMatch } = await setUp({}, 5, 0);
  for (let round = 0; round < 20; round++) {
    sursa.enqueue(6);
    expect(await cycle()).toBeLessThanOrEqual(3);
  }
  for (let round = 0; round < 5; round++) {
    sursa.run(8, 200);
    expect(await cycle()).toBeLessThanOrEqual(4);
    await expectQueueToMatch();
  }
});

test("an oldest-first offset that pruning has shifted skips no new delivery", async () => {
  const { sursa, cycle, context } = await setUp({ oldestFirst: true, cursors: "offset" }, 34, 0);
  sursa.run(1, 200);
  await cycle();
  sursa.deliveries.splice(0, 12);
  sursa.enqueue(15);
  sursa.run(15, 200);
  await cycle();
  expect(await context.db.delivery.count()).toBe(50);
});

describe.each(["stuck", "circular"])("with a cursor that is %s", (cursors) => {
  test("the history is marked incomplete, and the queue is still followed", async () => {
    const { sursa, cycle, endpoint, endpointStatus, status, context } = await setUp(
      { cursors },
      60,
      3,
    );
    await cycle();
    expect(await endpointStatus()).toEqual({ history: "incomplete", trouble: null });
    expect((await status()).warnings).toEqual([expect.stringMatching(/event feed broke off/)]);
    expect(
      await context.db.readPeriod.count({ where: { since: { lt: Date.now() - 10 * MINUTE } } }),
    ).toBe(0);
    sursa.run(2, 200);
    expect(await cycle()).toBe(1);
    expect(await endpoint()).toMatchObject({ pendingCount: 2 });
  });

  test("a queue whose head is out of reach is not taken for read, until the paging mends", async () => {
    const { sursa, cycle, endpoint, endpointStatus, expectQueueToMatch } = await setUp(
      { cursors },
      5,
      60,
    );
    await cycle();
    expect((await endpoint()).deliveriesReadAt).toBeNull();
    expect((await endpointStatus()).trouble).toMatch("before the head");
    sursa.paging.cursors = "key";
    await cycle();
    await expectQueueToMatch();
    expect(await endpointStatus()).toEqual({ history: "complete", trouble: null });
  });
});

test("an unreadable row is counted, and the rest are shown", async () => {
  const show = (row) => (row.id === "d3" || row.id === "d14" ? { ...row, attempts: 7 } : row);
  const { cycle, status, endpointStatus, context } = await setUp({ show }, 30, 0);
  await cycle();
  expect(await context.db.delivery.count()).toBe(29);
  expect((await status()).warnings).toEqual([expect.stringMatching(/^2 rows .*attempts/)]);
  expect((await endpointStatus()).history).toBe("incomplete");
});

test("a list of nothing but unreadable rows is trouble, not an empty list", async () => {
  const world = await setUp({ show: ({ id }) => ({ id }) }, 100, 0);
  expect(await world.cycle()).toBe(2);
  expect((await world.endpoint()).deliveriesReadAt).toBeNull();
  expect((await world.endpointStatus()).trouble).toMatch("doctor");

  await world.sync.close();
  world.sursa.paging.show = (row) => row;
  await syncUntilSettled(world.context, world.organization);
  await world.expectQueueToMatch();
  expect((await world.status()).warnings).toEqual([]);
});

test("an endpoint list with an unreadable row or a broken cursor deletes nothing", async () => {
  const { sursa, cycle, context, status } = await setUp({}, 0, 0);
  sursa.endpoints.push(
    ...Array.from({ length: 30 }, (_, i) => ({ ...sursa.endpoints[0], id: `x${i}` })),
  );
  const live = () => context.db.endpoint.count({ where: { deletedAt: null } });
  await cycle();
  sursa.paging.cursors = "stuck";
  await cycle().then(cycle);
  sursa.paging.cursors = "key";
  sursa.endpoints[5] = { id: "x4" };
  await cycle().then(cycle);
  expect(await live()).toBe(31);
  expect((await status()).warnings).toEqual([expect.stringMatching(/^1 row of the endpoint list/)]);

  sursa.endpoints.splice(5, 1);
  await cycle();
  expect([await live(), (await status()).warnings]).toEqual([30, []]);
});

test.each([
  [["/v1/webhooks"], ["list-endpoints"], "active"],
  [["/v1/webhooks", "/v1/webhooks/w1"], ["list-endpoints", "read-endpoint"], ""],
])("without %j, an endpoint added by id is still synced", async (missing, missingRoutes, word) => {
  const world = await setUp({ missing }, 15, 15);
  const { id: organizationId } = world.organization;
  await world.cycle();
  await world.context.db.endpoint.create({
    data: { organizationId, sursaId: "w1", url: "", status: "", firstSeenAt: 1, seenAt: 1 },
  });
  await world.cycle();
  await world.expectQueueToMatch();
  expect(await world.endpoint()).toMatchObject({ status: word, deletedAt: null });
  expect(await world.status()).toMatchObject({ trouble: null, missingRoutes });
});

test.each([
  ["newest", false],
  ["oldest", true],
])(
  "an event that appears late, pages deep in a %s-first feed, is found",
  async (_, oldestFirst) => {
    const { sursa, cycle, context } = await setUp({ oldestFirst }, 0, 0);
    for (let i = 0; i < 45; i++) sursa.addEvent(Date.now() - MINUTE);
    await cycle();
    const late = sursa.addEvent(Date.now() - 2 * MINUTE);
    for (let i = 0; i < 10; i++) await cycle();
    expect(await context.db.event.count({ where: { sursaId: late.id } })).toBe(1);
    expect(await context.db.event.count()).toBe(47);
  },
);

test("an exhausted delivery that is reused deep in the list is found by the sweep", async () => {
  const { sursa, cycle, endpoint } = await setUp({}, 5, 60);
  sursa.run(8, 503);
  sursa.run(60, 200);
  await cycle();
  expect(await endpoint()).toMatchObject({ exhaustedCount: 1 });
  sursa.attempt(sursa.deliveries[5], 200);
  expect(await cycle()).toBe(2);
  expect(await endpoint()).toMatchObject({ exhaustedCount: 0 });
});

test("failures on a reused delivery that had succeeded are tracked down", async () => {
  const { sursa, cycle, endpoint } = await setUp({}, 60, 0);
  sursa.run(1, 200);
  await cycle();
  sursa.deliveries[5].status = "pending";
  sursa.run(1, 503);
  sursa.endpoints[0].consecutive_failures = 1;
  await cycle().then(cycle).then(cycle);
  expect(await endpoint()).toMatchObject({ failureStreak: 1, head: { sursaId: "d6" } });
});

test("a pending delivery that Sursa has dropped becomes unknown, at the cost of one walk", async () => {
  const { sursa, cycle, endpoint, context } = await setUp({}, 30, 30);
  await cycle();
  sursa.deliveries.splice(0, 33);
  await cycle();
  expect(await endpoint()).toMatchObject({ pendingCount: 28, head: { sursaId: "d34" } });
  expect(await context.db.delivery.count({ where: { state: "unknown" } })).toBe(3);
  for (let i = 0; i < 6; i++) expect(await cycle()).toBeLessThanOrEqual(2);
});

test("an accepted redelivery stays waiting where Sursa lists only what it has attempted", async () => {
  const show = (row) => (row.attempts.length > 0 ? row : []);
  const { sursa, cycle, endpoint, context, organization } = await setUp({ show }, 60, 0);
  sursa.run(1, 200);
  await cycle();
  const again = sursaDelivery(1, { id: "again", createdAt: Date.now() });
  const endpointId = (await endpoint()).id;
  const reply = { kind: "deliveries", endpointId, deliveries: [again], at: Date.now() - 1 };
  await recordSighting(context, organization.id, reply);
  expect(await cycle()).toBe(2);
  expect(await endpoint()).toMatchObject({ head: { sursaId: "again", state: "waiting" } });
});
