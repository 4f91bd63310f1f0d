import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "@/domain/time";
import { listDeliveries } from "@/server/deliveries/list-deliveries";
import {
  attempt,
  nineFailures,
  sursaDelivery,
  sursaEndpoint,
  sursaEvent,
} from "@/server/mirror/testing/sursa-rows";
import { expectRollupsToMatchRows } from "@/server/rollups/testing/expect-rollups";
import { NOW, recordHistory, sightings } from "@/server/rollups/testing/histories";
import { countNeverSent } from "@/server/reconciliation/never-sent";
import { testContext } from "@/server/testing/test-context";
import { pruneHistory } from "./prune-history";

const OLD = NOW - 20 * DAY;
const timeOf = (n) => OLD + n * HOUR;
const event = (n) => sursaEvent(n, { createdAt: timeOf(n), json: `{"data":{"title":"word${n}"}}` });
const delivery = (n, fields) => sursaDelivery(n, { createdAt: timeOf(n), ...fields });
const delivered = (n, fields) =>
  delivery(n, { status: "succeeded", attempts: [attempt(timeOf(n), 204)], ...fields });
const exhausted = (n) => delivery(n, { status: "exhausted", attempts: nineFailures(timeOf(n)) });
const recent = (n, fields) => delivered(n, { attempts: [attempt(NOW - HOUR, 204)], ...fields });

/** An organization that keeps five days, and whose sync has read everything. */
async function world(context, seen) {
  const { scope, endpoints, see } = await recordHistory(
    context ?? (await testContext({ retentionDays: 5 })),
    seen,
  );
  const { db, organization } = scope;
  const where = { organizationId: organization.id };
  await db.organizationSync.update({ where, data: { feedReadUntil: NOW } });
  for (const [endpoint, { id }] of endpoints.entries()) {
    await db.endpointSync.create({ data: { ...where, endpointId: id, history: "complete" } });
    await see({ kind: "queue-read", endpoint, inFullSince: 0 });
  }
  const lease = { ...where, holder: "this test" };
  await db.lease.create({ data: { ...lease, expiresAt: NOW + DAY } });
  const idsIn = async (table) => (await table.findMany({ where })).map((row) => row.sursaId).sort();
  return {
    scope,
    db,
    where,
    endpoints,
    see,
    prune: () =>
      pruneHistory({ context: scope, organization, lease, signal: new AbortController().signal }),
    kept: async () => [...(await idsIn(db.delivery)), ...(await idsIn(db.event))],
    async dismiss(sursaId) {
      const { id } = await db.delivery.findFirstOrThrow({ where: { ...where, sursaId } });
      await db.dismissal.create({ data: { ...where, deliveryId: id, at: NOW, by: "a", note: "" } });
    },
  };
}

test("old resolved deliveries go with their events, and unresolved ones stay with theirs", async () => {
  const { see, prune, kept, dismiss, db, endpoints } = await world();
  const sync = async () => {
    await see({ kind: "events", events: [1, 2, 3, 4, 5, 6, 7, 8].map(event) });
    await see({
      deliveries: [
        delivered(1),
        exhausted(2),
        exhausted(3),
        exhausted(4),
        delivered(4, { id: "again4" }),
        exhausted(5),
        recent(5, { id: "again5" }),
        delivered(6),
        delivery(7, { status: "odd" }),
      ],
    });
    await see({ endpoint: 1, deliveries: [delivery(6, { id: "waiting6" })] });
  };
  await sync();
  await dismiss("d3");
  await prune();
  const left = ["again5", "d2", "d5", "d7", "waiting6", "evt_2", "evt_5", "evt_6", "evt_7"];
  expect(await kept()).toEqual(left);
  expect(await db.$queryRaw`SELECT rowid FROM "EventText"`).toHaveLength(4);

  await sync();
  expect(await kept()).toEqual(left);
  expect(await db.endpoint.findUnique({ where: { id: endpoints[0].id } })).toMatchObject({
    exhaustedCount: 1,
  });
});

test("an old failure that sync meets late, or that Sursa sends again, still comes in", async () => {
  const { see, prune, kept, dismiss } = await world();
  await see({ kind: "events", events: [event(9)] });
  await see({ deliveries: [exhausted(2), delivered(9)] });
  await dismiss("d2");
  await prune();
  expect(await kept()).toEqual([]);

  await see({
    deliveries: [
      exhausted(1),
      { ...exhausted(2), status: "pending" },
      exhausted(3),
      delivered(3, { id: "again3" }),
    ],
  });
  await see({ kind: "events", events: [event(1), event(9)] });
  expect(await kept()).toEqual(["again3", "d1", "d2", "d3", "evt_1"]);
});

test("an event that was never sent stays until someone dismisses it", async () => {
  const { scope, see, prune, kept, db, where, endpoints } = await world();
  await see({ kind: "events", events: [1, 2, 3, 4, 6].map(event) });
  const attempts = [attempt(timeOf(2), 410), attempt(timeOf(5), 204)];
  await see({ deliveries: [delivered(1), delivered(2, { attempts }), delivered(6)] });
  await prune();
  // Without its delivery, the event that met the 410 would read as never sent too.
  expect((await kept()).filter((id) => id !== "d6" && id !== "evt_6")).toEqual([
    "d2",
    "evt_2",
    "evt_3",
    "evt_4",
  ]);
  expect(await countNeverSent(scope, endpoints[0])).toBe(2);

  const period = { since: 0, until: NOW, lastEventId: 1e9 };
  await db.neverSentDismissal.create({
    data: { ...where, endpointId: endpoints[0].id, ...period },
  });
  await prune();
  expect(await kept()).toEqual([]);
});

test("the last success stays while a failure does, so that old failures never count as in a row", async () => {
  const { see, prune, kept, db, endpoints } = await world();
  await see({ deliveries: [exhausted(1), delivered(2), delivered(3)] });
  await prune();
  expect(await kept()).toEqual(["d1", "d3"]);
  await see({ deliveries: [delivery(4, { createdAt: NOW })] });
  expect(await db.endpoint.findUnique({ where: { id: endpoints[0].id } })).toMatchObject({
    failureStreak: 0,
  });
});

test("nothing goes while sync has not read it, or while a job runs on its endpoint", async () => {
  const { see, prune, kept, db, where, endpoints } = await world();
  const endpointId = endpoints[0].id;
  await see({ kind: "events", events: [event(1), event(2)] });
  await see({ deliveries: [delivered(1)] });
  await db.endpointSync.update({ where: { endpointId }, data: { history: "reading" } });
  expect(await prune()).toBe("waiting-for-sync");
  expect(await kept()).toEqual(["d1", "evt_1", "evt_2"]);

  await db.endpointSync.update({ where: { endpointId }, data: { history: "complete" } });
  const job = await db.job.create({
    data: { ...where, kind: "replay", createdAt: NOW, createdBy: "a" },
  });
  await db.jobPart.create({
    data: { ...where, jobId: job.id, endpointId, step: "deliver", since: NOW, itemCount: 0 },
  });
  await prune();
  expect(await kept()).toEqual(["d1", "evt_1"]);
});

test("a worker whose lease has passed prunes nothing", async () => {
  const { see, prune, kept, db, where } = await world();
  await see({ deliveries: [delivered(1)] });
  await db.lease.update({ where, data: { holder: "another" } });
  await expect(prune()).rejects.toThrow("lease has passed");
  expect(await kept()).toEqual(["d1"]);
});

test("a deleted endpoint's history stays readable until it is old, over many batches", async () => {
  const { scope, see, prune, db, where, endpoints } = await world();
  const old = Array.from({ length: 450 }, (_, n) => delivered(n / 10));
  await see({ deliveries: [...old, recent(99)] });
  await see({ kind: "endpoints", endpoints: [sursaEndpoint("b")], wholeList: true });
  const tests = [OLD, NOW].map((requestedAt) => ({
    ...where,
    endpointId: endpoints[0].id,
    requestedAt,
  }));
  await db.endpointTest.createMany({ data: tests });
  await prune();
  expect((await listDeliveries(scope, { endpointId: "a" })).value.rows).toMatchObject([
    { id: "d99" },
  ]);
  expect(await db.endpointTest.findMany({ where })).toMatchObject([{ requestedAt: NOW }]);
});

test("whatever the history, pruning keeps what is unresolved, and the rollups equal the rest", async () => {
  const context = await testContext({ retentionDays: 1 });
  let pruned = 0;
  await fc.assert(
    fc.asyncProperty(sightings, async (seen) => {
      const { scope, prune, db, where } = await world(context, seen);
      const unresolved = () =>
        db.delivery.findMany({
          where: { ...where, state: { notIn: ["delivered", "recovered"] } },
          orderBy: { id: "asc" },
        });
      const before = { unresolved: await unresolved(), count: await db.delivery.count({ where }) };
      await prune();
      expect(await unresolved()).toEqual(before.unresolved);
      await expectRollupsToMatchRows(scope);
      pruned += before.count - (await db.delivery.count({ where }));
    }),
    { seed: 4, numRuns: 20 },
  );
  expect(pruned).toBeGreaterThan(0);
});
