import { expect, onTestFinished, test, vi } from "vitest";
import { sealKey } from "@/server/secrets/sealed-key";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { consoleOnSandbox } from "@/server/sync/testing/console-on-sandbox";
import { testContext } from "@/server/testing/test-context";
import { LEASE_SPAN, releaseLease, renewLease, takeLease } from "./lease";
import { startWorker } from "./start-worker";

const eventually = (read) => expect.poll(read, { timeout: 20_000 });

async function setUp() {
  const world = await consoleOnSandbox({}, { syncIntervalMs: 100 });
  const { context, organization } = world;
  return {
    ...world,
    start(on = context) {
      const worker = startWorker(on);
      onTestFinished(worker.stop);
      return worker;
    },
    async expectToSync() {
      const { id: sursaId } = await world.publish();
      await eventually(() => context.db.event.count({ where: { sursaId } })).toBe(1);
    },
    trouble: async () => (await readSyncStatus(context, organization.id)).trouble?.message ?? "",
    setKey: (sealedKey) =>
      context.db.organization.update({ where: { id: organization.id }, data: { sealedKey } }),
    isLeased: async () => (await context.db.lease.count({ where: { expiresAt: { gt: 0 } } })) === 1,
  };
}

test("of workers that ask at once, one gets the lease, and the next gets it on release", async () => {
  const { context, organization } = await setUp();
  const replica = await testContext(context.settings);
  const asked = [context, replica, context, replica].map((on) => takeLease(on, organization.id));
  const leases = (await Promise.all(asked)).filter(Boolean);
  expect(leases).toHaveLength(1);

  await releaseLease(context, leases[0]);
  expect(await takeLease(replica, organization.id)).not.toBeNull();
  expect(await renewLease(context, leases[0])).toBe(false);
});

test("a worker takes over once a dead one's lease has run out", async () => {
  const { context, organization, start, expectToSync } = await setUp();
  const dead = await takeLease(
    { ...context, now: () => Date.now() - LEASE_SPAN + 500 },
    organization.id,
  );
  start();
  await expectToSync();
  expect((await context.db.lease.findFirst()).holder).not.toBe(dead.holder);
});

test("a worker whose lease has passed takes a new one and goes on", async () => {
  const { context, start, expectToSync } = await setUp();
  start();
  await expectToSync();
  await context.db.lease.updateMany({ data: { expiresAt: 1 } });
  await expectToSync();
});

test("stopping does not wait for Sursa's answer, and gives up the lease", async () => {
  const { start, call, isLeased, trouble } = await setUp();
  await call("POST", "/sandbox/faults", { kind: "no-answer" });
  const worker = start();
  await eventually(async () => (await call("GET", "/sandbox/stats")).total).toBe(1);
  await worker.stop();
  expect([await isLeased(), await trouble()]).toEqual([false, ""]);
}, 10_000);

test("a replaced key is picked up, a missing one is reported, and a removed organization is let go", async () => {
  const { context, organization, start, setKey, trouble, expectToSync, isLeased } = await setUp();
  start();
  await expectToSync();
  await setKey(sealKey("a revoked key", context.settings.consoleSecret));
  await eventually(trouble).toMatch("admin key");
  await setKey(sealKey("a key", "a CONSOLE_SECRET that was lost"));
  await eventually(trouble).toMatch("CONSOLE_SECRET");
  await setKey(organization.sealedKey);
  await expectToSync();
  await eventually(trouble).toBe("");
  await setKey(null);
  await eventually(trouble).toMatch("SURSA_ADMIN_KEY is not set");
  await context.db.organization.updateMany({ data: { removedAt: context.now() } });
  await eventually(isLeased).toBe(false);
});

test("a worker outlives database errors", async () => {
  const { context, start, expectToSync, addEndpoint } = await setUp();
  const errors = vi.spyOn(context.log, "error");
  await addEndpoint();
  start();
  await expectToSync();
  await context.db.$executeRaw`ALTER TABLE "Delivery" RENAME TO "Away"`;
  await eventually(() => errors.mock.calls.length).toBeGreaterThan(0);
  await context.db.$executeRaw`ALTER TABLE "Away" RENAME TO "Delivery"`;
  await expectToSync();
  await eventually(() => context.db.delivery.count({ where: { state: "delivered" } })).toBe(2);
});
