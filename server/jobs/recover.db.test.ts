import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/domain/time";
import { startNineCallSursa } from "@/server/sursa/testing/nine-call-sursa";
import { continueJob } from "./continue-job";
import { consoleWithJobs, value } from "./testing/console-with-jobs";

async function pausedEndpoint(options = {}) {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  return { world, endpoint, events: await world.outage(4 * DAY, 3, options) };
}

const kindsOf = ({ cautions }) => cautions.map(({ kind }) => kind);

test("Recover drains the queue, fills the hole, and names who started it", async () => {
  const { world, endpoint, events } = await pausedEndpoint();
  const job = await world.recover(endpoint.id);

  expect(world.accepted).toEqual([events[1], events[2], events[0]]);
  expect(job.outcome).toEqual({ tone: "good", title: "Recovered", text: "3 deliveries accepted." });
  expect((await world.plan()).endpoints).toEqual([]);
  const audit = await world.db.auditEntry.findMany({
    where: { actorKind: { not: "outside" } },
    orderBy: { id: "asc" },
  });
  expect(audit.map((entry) => [entry.action, entry.actorName, entry.outcome])).toEqual([
    ["job.recover", "ada@example.com", "done"],
    ["endpoint.test", "Sursa Console for ada@example.com", "done"],
    ["endpoint.resume", "Sursa Console for ada@example.com", "done"],
    ["delivery.redeliver", "Sursa Console for ada@example.com", "done"],
  ]);
});

test("a failed test stops it before anything changes, and a person can go on", async () => {
  const { world, endpoint } = await pausedEndpoint();
  world.answer = (event) => (event.test ? 400 : 204);
  const job = await world.recover(endpoint.id);
  expect(job.outcome).toMatchObject({
    title: "Stopped at the test",
    text: expect.stringMatching(/answered 400/),
  });
  expect(await world.calls("resume")).toBe(0);

  value(await continueJob(world.scope, { jobId: job.id, endpointId: endpoint.id }));
  expect((await world.runUntil(job.id)).outcome.title).toBe("Recovered");
});

test("nothing is redelivered to a receiver that passes the test and fails its queue", async () => {
  const { world, endpoint } = await pausedEndpoint();
  world.answer = (event) => (event.test ? 204 : 503);
  const job = await world.recover(endpoint.id);
  expect(job.outcome).toEqual({
    tone: "bad",
    title: "Still blocked",
    text: "card.updated #2 failed with 503. 2 events are waiting.",
  });
  expect(await world.calls("redeliver")).toBe(0);
});

test("the blocker of an active endpoint is retried now", async () => {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  const events = await world.outage(10 * MINUTE);
  expect((await world.recover(endpoint.id)).outcome.title).toBe("Recovered");
  expect(world.accepted).toEqual(events);
});

test("a blocker's last attempt is spent only when it is ticked", async () => {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  world.answer = () => 500;
  await world.publish();
  const attempts = async () => (await world.sursa.deliveries(endpoint))[0].attempts.length;
  while ((await attempts()) < 8) await world.sursa.fastForward(8 * HOUR);
  world.answer = () => 204;
  await world.sync();

  const { blocker } = (await world.plan(endpoint.id)).endpoints[0].unblock;
  expect(kindsOf(blocker)).toEqual(["last-attempt"]);
  expect((await world.recover(endpoint.id)).outcome.text).toMatch(/was left out/);
  expect(await attempts()).toBe(8);
  const job = await world.recover(endpoint.id, { insisted: [blocker.id] });
  expect(job.outcome.title).toBe("Recovered");
});

test.for([
  ["the next waited behind it", 0],
  ["the next came later", 4 * DAY],
])("an event that got 422 is left out unless chosen, when %s", async ([, gap]) => {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  await world.publish();
  await world.sursa.fastForward();
  world.answer = (event) => (event.sequence === 2 ? 422 : 204);
  const [poison] = await world.publish();
  await world.sursa.fastForward(gap);
  await world.publish();
  await world.sursa.fastForward(4 * DAY);
  await world.sync();

  const [listed] = (await world.plan(endpoint.id)).endpoints[0].exhausted;
  expect([listed.eventId, kindsOf(listed)]).toEqual([poison, ["poison"]]);
  expect((await world.recover(endpoint.id)).parts[0].items.omitted).toBe(1);
  expect(await world.calls("redeliver")).toBe(0);
  expect(await world.preview()).toMatchObject({ count: 2, poison: 1 });

  world.answer = () => 204;
  await world.recover(endpoint.id, { insisted: [listed.id] });
  expect(world.accepted.at(-1)).toBe(poison);
});

test("an event is left out unless chosen when a newer one for its object goes first", async () => {
  const { world, endpoint, events } = await pausedEndpoint({ object: "c1" });
  const exhausted = async () => (await world.plan(endpoint.id)).endpoints[0].exhausted[0];
  expect((await exhausted()).cautions).toMatchObject([
    { text: expect.stringMatching(/ahead in the queue/) },
  ]);

  const job = await world.recover(endpoint.id);
  expect(job.outcome).toMatchObject({
    tone: "warning",
    text: "2 deliveries accepted, 1 left out.",
  });
  expect((await exhausted()).cautions).toMatchObject([
    { text: expect.stringMatching(/was delivered/) },
  ]);
  await world.recover(endpoint.id, { insisted: [(await exhausted()).id] });
  expect(world.accepted).toEqual([events[1], events[2], events[0]]);
});

test("an event that is overtaken after the plan was made is left out too", async () => {
  const { world, endpoint, events } = await pausedEndpoint();
  const jobId = await world.startRecovery(endpoint.id);
  await world.publish(1, { object: "c1" });
  await world.sync();
  expect((await world.runUntil(jobId)).parts[0].items.omitted).toBe(1);
  expect(world.accepted).not.toContain(events[0]);
});

test("an event with three failed deliveries is resent once", async () => {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  world.answer = () => 500;
  const [event] = await world.publish();
  const [{ id }] = await world.sursa.deliveries(endpoint);
  for (let round = 1; round <= 3; round++) {
    if (round > 1) await world.sursa.act(endpoint, `deliveries/${id}/redeliver`);
    await world.sursa.fastForward(4 * DAY);
    await world.sursa.act(endpoint, "resume");
    await world.sursa.fastForward(4 * DAY);
  }
  world.answer = () => 204;
  await world.sync();
  expect(await world.db.delivery.count({ where: { state: "exhausted" } })).toBe(3);

  expect((await world.recover(endpoint.id)).outcome.title).toBe("Recovered");
  expect(world.accepted).toEqual([event]);
});

test("Recover all passes over a disabled endpoint, whose own recovery counts what it missed", async () => {
  const world = await consoleWithJobs();
  const [, , gone] = [
    await world.addEndpoint("one"),
    await world.addEndpoint("two"),
    await world.addEndpoint("gone"),
  ];
  await world.sync();
  world.answer = (_, url) => (url.endsWith("gone") ? 410 : 500);
  await world.publish();
  await world.sursa.fastForward();
  await world.publish(5);
  await world.sursa.fastForward(4 * DAY);
  world.answer = () => 204;
  await world.sync();

  expect((await world.plan()).disabled).toEqual(["gone"]);
  expect((await world.recover()).outcome.text).toBe("12 deliveries accepted.");
  expect(await world.sursa.endpoint(gone)).toMatchObject({ status: "disabled" });
  expect((await world.recover(gone.id)).outcome.text).toBe("1 delivery accepted, 5 never sent.");
});

test("two admins who press Recover together get one job", async () => {
  const { world, endpoint } = await pausedEndpoint();
  const [first, second] = await Promise.all([
    world.startRecovery(endpoint.id),
    world.startRecovery(undefined, {}, world.as("grace@example.com")),
  ]);
  expect(second).toBe(first);
  await world.runUntil(first);
  expect([await world.calls("resume"), await world.calls("redeliver")]).toEqual([1, 1]);
});

test.for([
  ["lost-reply", { title: "Recovered" }],
  [
    "error",
    {
      title: "Still blocked",
      text: expect.stringMatching(/reply was lost, and the endpoint is still paused/),
    },
  ],
])("a resume that meets the fault %s is checked, and not repeated", async ([kind, outcome]) => {
  const { world, endpoint } = await pausedEndpoint();
  await world.fault({ kind, count: 1, path: "/v1/webhooks/*/resume" });
  expect((await world.recover(endpoint.id)).outcome).toMatchObject(outcome);
  expect(await world.calls("resume")).toBe(1);
});

test.for([
  { hidesWaiting: true },
  { reusesDeliveries: true },
  { withoutOptionalFields: true, reversed: true, numericIds: true },
])("it recovers an endpoint of a Sursa with %j", async (dialect) => {
  const sursa = await startNineCallSursa({ listsEndpoints: true, ...dialect });
  const endpoint = sursa.addEndpoint({ answers: 500 });
  const [first, ...rest] = [1, 2, 3].map(() => sursa.publish().id);
  sursa.retry(endpoint, 8);
  endpoint.answers = 200;
  const world = await consoleWithJobs(sursa);
  await world.sync();

  expect((await world.recover()).outcome.text).toBe("3 deliveries accepted.");
  expect(endpoint.received).toEqual([...rest, first]);
});
