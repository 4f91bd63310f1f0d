import { expect, test } from "vitest";
import { DAY, MINUTE } from "@/domain/time";
import { testContext } from "@/server/testing/test-context";
import { readEndpointSyncStatus, readSyncStatus } from "./read-sync-status";
import { consoleOnSandbox } from "./testing/console-on-sandbox";
import { driveSync, syncUntilSettled } from "./testing/sync-until-settled";
import { followEndpoint, watchEndpoint } from "./watch-endpoint";

const large = { scenario: "large", endpoints: 12, deliveries: 3000 };

async function synced(options?, prepare = async (_) => {}) {
  const world = await consoleOnSandbox(options);
  await prepare(world);
  const sync = await driveSync(world.context, world.organization);
  await sync.cycle();
  return { ...world, sync, status: () => readSyncStatus(world.context, world.organization.id) };
}

test("a first sync copies Sursa row for row, and records that it read 30 days in full", async () => {
  const { context, status, expectMirrorToEqualSursa } = await synced(large);
  await expectMirrorToEqualSursa();
  expect(await status()).toMatchObject({ trouble: null, firstSync: null, warnings: [] });
  const periods = await context.db.readPeriod.findMany();
  expect(periods.map(({ since, until }) => Math.round((until - since) / DAY))).toEqual(
    Array(13).fill(30),
  );
});

test("a quiet cycle takes at most five calls with 200 endpoints, the sweep included", async () => {
  const { sync, countCalls } = await synced({ ...large, endpoints: 200, deliveries: 6000 });
  for (let cycle = 0; cycle < 8; cycle++)
    expect(await countCalls(sync.cycle)).toBeLessThanOrEqual(5);
});

test("a first sync reads an unhealthy endpoint first, wherever it is listed", async () => {
  let id;
  const { context, mirrored } = await synced({}, async ({ addEndpoint, publish, fastForward }) => {
    for (let i = 0; i < 15; i++) await addEndpoint();
    id = await addEndpoint("503");
    for (let i = 0; i < 15; i++) await addEndpoint();
    await publish();
    await fastForward(0);
  });
  const earlier = { deliveriesReadAt: { lt: (await mirrored(id)).deliveriesReadAt } };
  // Up to eight calls start together.
  expect(await context.db.endpoint.count({ where: earlier })).toBeLessThan(8);
});

test("a first sync shows progress, and goes on after a restart", async () => {
  const world = await consoleOnSandbox(
    { ...large, endpoints: 4, deliveries: 4000 },
    { requestsPerSecond: 12 },
  );
  const { context, organization, countCalls } = world;
  const first = await driveSync(context, organization);
  await first.startCycle();
  await expect.poll(() => context.db.delivery.count(), { timeout: 30_000 }).toBeGreaterThan(2400);
  await first.close();

  const { firstSync } = await readSyncStatus(context, organization.id);
  expect(firstSync).toMatchObject({ endpointsTotal: 4 });

  const restarted = await testContext({ ...context.settings, requestsPerSecond: 5000 });
  const second = await driveSync(restarted, organization);
  const fromScratch = 4000 / 200 + (await world.readAll("/v1/webhook-events")).length / 200;
  expect(await countCalls(second.cycle)).toBeLessThan(fromScratch);
  await world.expectMirrorToEqualSursa();
});

test("new events reach their subscribers within a cycle, and cost the others nothing", async () => {
  let subscriber;
  const { sync, publish, fastForward, countCalls, context } = await synced({}, async (world) => {
    for (let i = 0; i < 5; i++) await world.addEndpoint("ok", ["question.*"]);
    subscriber = await world.addEndpoint("ok", ["card.*"]);
  });
  await publish();
  await fastForward(0);
  // The feed, the list, the subscriber and the sweep.
  expect(await countCalls(sync.cycle)).toBe(4);
  expect(await context.db.delivery.findMany({ include: { endpoint: true } })).toMatchObject([
    { state: "delivered", endpoint: { sursaId: subscriber } },
  ]);
});

test("an outage is followed from its first failure to the pause, the drain and the recovery", async () => {
  const world = await synced();
  const { sync, call, publish, fastForward, mirrored, context } = world;
  const id = await world.addEndpoint("503");
  for (let i = 0; i < 3; i++) await publish();
  await fastForward(0);
  await sync.cycle();
  expect(await mirrored(id)).toMatchObject({
    pendingCount: 3,
    head: { sequence: 1, lastCode: 503 },
  });

  await fastForward((10 * DAY) / 1000);
  await sync.cycle();
  const paused = { status: "paused", pendingCount: 2, exhaustedCount: 1, failureStreak: 10 };
  expect(await mirrored(id)).toMatchObject(paused);

  await world.setReceiver(id, "ok");
  await call("POST", `/v1/webhooks/${id}/resume`);
  await fastForward(3600);
  await sync.cycle();
  expect(await mirrored(id)).toMatchObject({
    pendingCount: 0,
    exhaustedCount: 1,
    failureStreak: 0,
  });

  // As from Sursa's own page: nothing but the sweep can show it.
  const lost = await context.db.delivery.findFirst({ where: { state: "exhausted" } });
  await call("POST", `/v1/webhooks/${id}/deliveries/${lost.sursaId}/redeliver`);
  await fastForward(0);
  await sync.cycle();
  expect(await mirrored(id)).toMatchObject({ exhaustedCount: 0 });
  await world.expectMirrorToEqualSursa();
});

test("a watched endpoint is read at once, and a followed one until its queue settles", async () => {
  let id;
  let ahead = 0;
  const world = await synced({}, async (world) => {
    world.context.now = () => Date.now() + ahead;
    id = await world.addEndpoint("503");
  });
  const { context, sync, mirrored, countCalls, fastForward } = world;
  await world.publish();
  await fastForward(0);
  await watchEndpoint(context, await mirrored(id));
  await sync.attend();
  const { head, sync: watch } = await mirrored(id);
  expect(head).toMatchObject({ lastCode: 503 });
  ahead += 1000;
  await watchEndpoint(context, await mirrored(id));
  expect((await mirrored(id)).sync).toEqual(watch);
  expect(await countCalls(sync.attend)).toBe(0);

  await world.setReceiver(id, "ok");
  await followEndpoint(context, await mirrored(id));
  await sync.attend();
  await fastForward(3600);
  ahead += 1000;
  await sync.attend();
  expect(await mirrored(id)).toMatchObject({ pendingCount: 0, consecutiveFailures: 0 });
  ahead += 3000;
  await sync.attend();
  ahead += 1000;
  expect(await countCalls(sync.attend)).toBe(0);
});

test.each([
  [{ kind: "error", status: 500 }, /error \(500\)/],
  [{ kind: "error", status: 401 }, /refused the admin key/],
  [{ kind: "error", status: 403 }, /role admin and the scope/],
  [{ kind: "html", status: 200 }, /web page/],
  [{ kind: "cut-off" }, /could not be read/],
  [{ kind: "lost-reply" }, /connection to Sursa was lost/],
])("under %o the last good data stays, with the reason, and sync heals", async (fault, message) => {
  let id;
  const world = await synced({}, async (world) => (id = await world.addEndpoint()));
  const { lastGoodAt } = await world.status();
  await world.publish();
  await world.fastForward(0);
  await world.call("POST", "/sandbox/faults", fault);
  await world.sync.cycle();
  expect(await world.status()).toMatchObject({ lastGoodAt });
  expect((await world.status()).trouble.message).toMatch(message);
  expect(await world.mirrored(id)).toMatchObject({ deletedAt: null });

  await world.call("DELETE", "/sandbox/faults");
  await world.sync.cycle();
  expect(await world.status()).toMatchObject({ trouble: null });
  await world.expectMirrorToEqualSursa();
});

test("one endpoint's failing list is its own trouble, and is never taken for an empty one", async () => {
  let failing, sound;
  const world = await synced({}, async ({ addEndpoint, publish, fastForward, call }) => {
    [failing, sound] = [await addEndpoint(), await addEndpoint()];
    await publish();
    await fastForward(0);
    await call("POST", "/sandbox/faults", {
      kind: "error",
      path: `/v1/webhooks/${failing}/deliveries`,
    });
  });
  const { id, deliveriesReadAt } = await world.mirrored(failing);
  expect(deliveriesReadAt).toBeNull();
  expect((await readEndpointSyncStatus(world.context, id)).trouble).toMatch("500");
  expect((await world.mirrored(sound)).latestId).not.toBeNull();
  expect((await world.status()).trouble).toBeNull();

  await world.call("DELETE", "/sandbox/faults");
  await world.sync.cycle();
  expect(await readEndpointSyncStatus(world.context, id)).toEqual({
    history: "complete",
    trouble: null,
  });
});

test("a first sync ends complete though three calls in ten fail", async () => {
  const world = await synced(large, ({ call }) =>
    call("POST", "/sandbox/faults", { kind: "error", rate: 0.3 }),
  );
  for (let cycle = 0; cycle < 40; cycle++) await world.sync.cycle();
  await world.call("DELETE", "/sandbox/faults");
  await world.expectMirrorToEqualSursa();
});

test("an endpoint deleted at Sursa is marked so, and its history stays", async () => {
  let id;
  const world = await synced({}, async ({ addEndpoint, publish }) => {
    id = await addEndpoint();
    await publish();
  });
  await world.call("DELETE", `/v1/webhooks/${id}`);
  await world.sync.cycle();
  expect((await world.mirrored(id)).deletedAt).not.toBeNull();
  expect(await world.context.db.delivery.count()).toBe(1);
});

test.each([
  ["its events are old", true],
  ["it has no events", false],
])(
  "another organization's key stops sync before its list is applied, when %s",
  async (_, hasEvent) => {
    const ours = await synced({}, async ({ addEndpoint, publish }) => {
      await addEndpoint();
      await publish();
    });
    await ours.sync.close();
    const before = await ours.context.db.endpoint.findMany();
    const theirs = await consoleOnSandbox({
      orgId: 2,
      seed: 8,
      now: () => Date.now() - 30 * MINUTE,
    });
    await theirs.addEndpoint();
    if (hasEvent) await theirs.publish();

    ours.context.settings.sursaApiUrl = theirs.context.settings.sursaApiUrl;
    await syncUntilSettled(ours.context, ours.organization);
    expect((await ours.status()).trouble.message).toMatch(/Sync has stopped/);
    expect(await ours.context.db.endpoint.findMany()).toEqual(before);
    expect(await ours.context.db.event.count()).toBe(1);
  },
);
