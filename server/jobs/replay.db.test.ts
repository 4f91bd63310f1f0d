import { expect, test } from "vitest";
import { LARGEST_JOB, WINDOW } from "@/domain/replay";
import { DAY, HOUR } from "@/domain/time";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { cancelJob } from "./cancel-job";
import { continueJob } from "./continue-job";
import { listJobItems } from "./list-job-items";
import { previewReplay } from "./preview-replay";
import { listRecentJobs, readJob } from "./read-jobs";
import { pruneJobs } from "./run-jobs";
import { startReplay } from "./start-replay";
import { consoleWithJobs, REDELIVER, value } from "./testing/console-with-jobs";

/** An endpoint whose receiver has accepted events, and then lost them. */
async function deliveredEvents(count) {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  const events = await world.publish(count);
  await world.sync();
  world.accepted.length = 0;
  return { world, endpoint, events, start: async () => world.startReplay(await world.preview()) };
}

test("130 previewed matches are accepted once each, oldest first, through a 429", async () => {
  const { world, events } = await deliveredEvents(130);
  const preview = await world.preview();
  expect(preview.count).toBe(130);
  await world.publish();
  await world.sync();
  world.accepted.length = 0;

  const jobId = await world.startReplay(preview);
  await world.runUntil(jobId, ({ progress }) => progress.done >= 60);
  await world.fault({ kind: "rate-limit", retry_after: 0, count: 6, ...REDELIVER });
  const job = await world.runUntil(jobId);
  expect(job.outcome).toMatchObject({ tone: "good", text: "130 deliveries accepted." });
  expect(world.accepted).toEqual(events);

  const names = [];
  for (let after; after !== null;) {
    const page = value(await listJobItems(world.scope, { jobId, after }));
    names.push(...page.rows.map(({ name }) => name));
    after = page.next;
  }
  expect(names).toEqual(events.map((_, index) => `card.updated #${index + 1}`));
});

test("nothing outside the filter or the selection is sent, and an event only once", async () => {
  const { world, endpoint, events } = await deliveredEvents(2);
  const other = await world.addEndpoint("other");
  const archived = await world.publish(2, { type: "card.archived" });
  await world.sync();
  const replay = async (set) => {
    world.receiver.requests.length = 0;
    await world.runUntil(await world.startReplay(await world.preview(set)));
    return world.receiver.requests.map(({ url, headers }) => [url, headers["webhook-id"]]);
  };

  const filter = { endpointId: other.id, type: "card.archived" };
  expect(await replay({ filter })).toEqual(archived.map((id) => ["/sursa/other", id]));
  expect(await world.preview({ filter })).toMatchObject({ count: 2, repeats: 2 });
  const [, { id }] = await world.sursa.deliveries(endpoint);
  const deliveries = [{ endpointId: endpoint.id, id }];
  expect(await replay({ deliveries })).toEqual([["/sursa/hook", events[1]]]);
});

test("an endpoint that starts to fail gets one window at most, and the rest on Continue", async () => {
  const { world, endpoint, events, start } = await deliveredEvents(WINDOW + 5);
  world.answer = () => 503;
  const job = await world.runUntil(await start());
  expect(job.outcome).toMatchObject({
    title: "Stopped",
    text: expect.stringMatching(/#1 failed with 503/),
  });
  expect(job.parts[0].items).toMatchObject({ failing: 1, queued: WINDOW - 1, planned: 5 });
  expect(await world.preview()).toMatchObject({ count: 0, held: [{ state: "blocked" }] });

  world.answer = () => 204;
  await world.recover(endpoint.id);
  value(await continueJob(world.scope, { jobId: job.id, endpointId: endpoint.id }));
  expect((await world.runUntil(job.id)).outcome.title).toBe("Replayed");
  expect(world.accepted).toEqual(events);
});

test("after a cancel nothing more is sent, and what was queued still gets its result", async () => {
  const { world, start } = await deliveredEvents(WINDOW + 5);
  const jobId = await start();
  await world.runUntil(jobId, ({ parts }) => parts[0].items.queued > 0);
  value(await cancelJob(world.as("grace@example.com"), { jobId }));
  const job = await world.runUntil(jobId, ({ parts }) => parts[0].step === "done");
  expect(job.outcome).toMatchObject({
    title: "Cancelled by grace@example.com",
    text: `${WINDOW} deliveries accepted, 5 not sent.`,
  });
  expect(await world.calls("redeliver")).toBe(WINDOW);
});

test.for([
  ["lost-reply", "was carried out", { accepted: 3, unknown: 0 }],
  ["error", "was not", { accepted: 2, unknown: 1 }],
])("an item that meets the fault %s, and %s, is not sent again", async ([kind, , items]) => {
  const { world, events, start } = await deliveredEvents(3);
  await world.fault({ kind, count: 1, ...REDELIVER });
  expect((await world.runUntil(await start())).parts[0].items).toMatchObject(items);
  expect(world.accepted).toEqual(events.slice(items.unknown));
  expect(await world.calls("redeliver")).toBe(3);
});

test("three unknown outcomes in a row stop it", async () => {
  const { world, start } = await deliveredEvents(5);
  await world.fault({ kind: "error", ...REDELIVER });
  const job = await world.runUntil(await start());
  expect(job.parts[0]).toMatchObject({ outcome: "stopped", items: { unknown: 3, planned: 2 } });
});

test("an item that Sursa refuses says why, and the rest go on", async () => {
  const { world, start } = await deliveredEvents(3);
  await world.fault({ kind: "error", status: 409, count: 1, ...REDELIVER });
  const job = await world.runUntil(await start());
  expect(job.outcome.text).toBe("2 deliveries accepted, 1 refused by Sursa.");
  const { rows } = value(await listJobItems(world.scope, { jobId: job.id, state: "refused" }));
  expect(rows).toMatchObject([{ name: "card.updated #1", note: expect.stringMatching(/409/) }]);
});

test("a worker whose lease has passed sends nothing", async () => {
  const { world, start } = await deliveredEvents(3);
  const jobId = await start();
  await world.db.jobPart.updateMany({
    data: { step: "deliver", lastAttemptAt: await lastAttempt(world) },
  });
  await world.db.lease.updateMany({ data: { holder: "another worker" } });
  await world.jobs.attend();
  await world.jobs.idle();
  expect(world.errors).toMatchObject([{ message: expect.stringMatching(/lease has passed/) }]);
  expect(await world.db.auditEntry.count({ where: { action: "delivery.redeliver" } })).toBe(1);
  expect(await world.calls("redeliver")).toBe(0);
  expect((await world.job(jobId)).parts[0].items.planned).toBe(3);
});

async function lastAttempt({ db }) {
  return (await db.endpoint.findFirst({ include: { latest: true } })).latest.lastAttemptAt;
}

test("a preview starts once, and not while another job is at its endpoint", async () => {
  const { world } = await deliveredEvents(2);
  const [first, second] = [await world.preview(), await world.preview()];
  await Promise.all([world.startReplay(first), world.startReplay(first)]);
  const refused = await startReplay(world.scope, { jobId: second.jobId, withPoison: false });
  expect(refused.failure.message).toMatch(/ada@example.com started is at work on hook/);
  await world.runUntil(first.jobId);
  expect(await world.calls("redeliver")).toBe(2);
});

test("another organization can neither see nor touch a job or its deliveries", async () => {
  const { world, endpoint, start } = await deliveredEvents(1);
  const jobId = await start();
  const organization = await addOrganization(world.scope, "another-key", "another");
  const stranger = { ...world.scope, organization };
  const [{ id }] = await world.sursa.deliveries(endpoint);
  const results = [
    await readJob(stranger, { jobId }),
    await listJobItems(stranger, { jobId }),
    await cancelJob(stranger, { jobId }),
    await continueJob(stranger, { jobId, endpointId: endpoint.id }),
    await startReplay(stranger, { jobId, withPoison: false }),
    await previewReplay(stranger, { deliveries: [{ endpointId: endpoint.id, id }] }),
  ];
  expect(results.filter(({ ok }) => ok)).toEqual([]);
  expect(value(await listRecentJobs(stranger, {}))).toEqual([]);
  expect(value(await previewReplay(stranger, { filter: {} })).count).toBe(0);
});

test("previews go after an hour, and finished jobs with retention", async () => {
  const { world, start } = await deliveredEvents(1);
  await world.runUntil(await start());
  await world.preview();
  const jobsAfter = async (ms) => {
    world.passTime(ms);
    await pruneJobs(world.shift);
    return world.db.job.count();
  };
  expect([await jobsAfter(0), await jobsAfter(2 * HOUR), await jobsAfter(91 * DAY)]).toEqual([
    2, 1, 0,
  ]);
});

test("a slow receiver gets a smaller window, so that live events wait no longer", async () => {
  const { world, start } = await deliveredEvents(8);
  await world.db.delivery.updateMany({
    data: { lastDurationMs: 3000, seenAt: Number.MAX_SAFE_INTEGER },
  });
  const job = await world.runUntil(await start(), ({ parts }) => parts[0].items.queued > 0);
  expect(job.parts[0].items).toMatchObject({ queued: 3, planned: 5 });
});

test("more matches than one job may hold are refused, and nothing is saved", async () => {
  const { world } = await deliveredEvents(1);
  await world.db.$executeRawUnsafe(`
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${LARGEST_JOB})
    INSERT INTO "Delivery" ("organizationId", "endpointId", "sursaId", "eventId", "status", "state",
      "createdAt", "attemptCount", "seenAt", "eventType", "lastCode")
    SELECT "organizationId", "endpointId", 'd' || i, 'e' || i, "status", "state", i, 1, 0,
      "eventType", "lastCode"
    FROM "Delivery", n`);
  const { failure } = await previewReplay(world.scope, { filter: {} });
  expect(failure.message).toMatch(/More than 100,000 deliveries match/);
  expect(await world.db.job.count()).toBe(0);
});
