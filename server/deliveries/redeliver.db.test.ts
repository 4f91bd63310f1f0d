import { expect, test } from "vitest";
import { redeliveryOutcome } from "@/domain/redelivery-outcome";
import { DAY, HOUR, MINUTE } from "@/domain/time";
import { readEndpoint } from "@/server/endpoints/read-endpoint";
import { retireEndpoint, undoRetirement } from "@/server/endpoints/retire-endpoint";
import { listIncidents } from "@/server/incidents/list-incidents";
import { consoleWithJobs, REDELIVER, value } from "@/server/jobs/testing/console-with-jobs";
import { dismissDelivery, undoDismissal } from "./dismiss-delivery";
import { readDelivery } from "./read-delivery";
import { redeliver, retryNow } from "./redeliver";

/** An endpoint with one delivery, which has failed for this long. */
async function failedFor(ms) {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  await world.outage(ms, 1);
  const [{ id }] = await world.sursa.deliveries(endpoint);
  const input = { endpointId: endpoint.id, deliveryId: id };
  const read = async () => value(await readDelivery(world.scope, input));
  const outcomeOf = async (ticket) =>
    redeliveryOutcome(ticket, await read(), { now: world.scope.now(), zone: "UTC" });
  return { world, scope: world.scope, endpoint, input, read, outcomeOf };
}

test("a redelivery that is accepted and then fails is queued, then failed", async () => {
  const { world, scope, endpoint, input, outcomeOf } = await failedFor(4 * DAY);
  world.answer = () => 503;
  const ticket = value(await redeliver(scope, input));
  expect(await outcomeOf(ticket)).toMatchObject({ tone: "working", title: "Queued" });
  await world.sync();
  // Its failure is the tenth in a row, so Sursa pauses the endpoint and keeps the delivery.
  expect(await outcomeOf(ticket)).toMatchObject({
    title: "Failed with 503",
    text: expect.stringMatching(/stays at the head of the queue/),
  });

  world.answer = () => 204;
  await world.sursa.act(endpoint, "resume");
  await world.sync();
  expect(await outcomeOf(ticket)).toMatchObject({ tone: "good", title: "Delivered" });
});

test("a later Redeliver is a second call, even while the first still waits", async () => {
  const { world, scope, input } = await failedFor(4 * DAY);
  world.answer = () => 503;
  value(await redeliver(scope, input));
  world.passTime(MINUTE);
  value(await redeliver(scope, input));
  expect(await world.calls("redeliver")).toBe(2);
});

test("a lost reply is an unknown outcome until a reading settles it", async () => {
  const { world, scope, input, outcomeOf } = await failedFor(4 * DAY);
  await world.fault({ kind: "lost-reply", count: 1, ...REDELIVER });
  const ticket = value(await redeliver(scope, input));
  expect((await outcomeOf(ticket)).title).toBe("Outcome unknown");
  await world.sync();
  expect((await outcomeOf(ticket)).title).toBe("Delivered");
});

test("a page that is out of date cannot turn Retry now into Redeliver, or the other way", async () => {
  const { world, scope, input } = await failedFor(10 * MINUTE);
  expect((await redeliver(scope, input)).failure.message).toMatch(/still in the queue/);
  await world.sursa.fastForward(HOUR);
  await world.sync();
  const retried = await retryNow(scope, { ...input, spendsLast: false });
  expect(retried.failure.message).toMatch(/no longer being retried/);
  expect(await world.calls("redeliver")).toBe(0);
});

test("a dismissed delivery is no trouble, until that is undone or it is redelivered", async () => {
  const { world, scope, input, read } = await failedFor(4 * DAY);
  await world.publish();
  await world.sync();
  const trouble = async () => {
    const { exhaustedCount, exhausted } = value(await readEndpoint(scope, input));
    return [exhaustedCount, exhausted.length, (await listIncidents(scope)).length];
  };
  const dismiss = async () => value(await dismissDelivery(scope, { ...input, note: "Archived" }));

  await dismiss();
  expect(await trouble()).toEqual([0, 0, 0]);
  expect((await read()).dismissed).toMatchObject({ by: "ada@example.com", note: "Archived" });
  value(await undoDismissal(scope, input));
  expect(await trouble()).toEqual([1, 1, 1]);
  await dismiss();
  world.answer = () => 500;
  value(await redeliver(scope, input));
  expect(await trouble()).toEqual([1, 1, 1]);
});

test("a retirement holds only while the endpoint stays disabled", async () => {
  const world = await consoleWithJobs();
  const endpoint = await world.addEndpoint();
  const input = { endpointId: endpoint.id, note: "The intranet is gone" };
  const incidents = async () => (await listIncidents(world.scope)).length;
  await world.sync();
  expect((await retireEndpoint(world.scope, input)).ok).toBe(false);

  world.answer = () => 410;
  await world.publish();
  await world.sync();
  value(await retireEndpoint(world.scope, input));
  expect(await incidents()).toBe(0);
  value(await undoRetirement(world.scope, input));
  expect(await incidents()).toBe(1);

  value(await retireEndpoint(world.scope, input));
  await world.sursa.act(endpoint, "resume");
  await world.sync();
  expect(await world.sursa.endpoint(endpoint)).toMatchObject({ status: "disabled" });
  expect(await incidents()).toBe(1);
});
