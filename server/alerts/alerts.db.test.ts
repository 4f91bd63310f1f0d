import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "@/domain/time";
import { readAlertSettings } from "./read-alert-settings";
import { adoptEnvironmentChannel } from "./channels/adopt-environment-channel";
import { openOutbox } from "./outbox/open-outbox";
import { driveAlerts } from "./testing/drive-alerts";

const subjects = (texts) => texts.map((text) => /^\*\[default\] (.*)\*\n/.exec(text)[1]);

/** A healthy endpoint that the console has seen, and whose receiver then fails with `answer`. */
async function outage(answer = 500, settings = {}) {
  const world = await driveAlerts(settings);
  const endpoint = await world.sursa.create(world.receiver.url, { description: "Help center" });
  expect(await world.pass(1)).toEqual([]);
  world.receiver.answer = answer;
  for (let made = 0; made < 2; made++)
    await world.sursa.publish("card.updated", { title: "Salary bands" });
  await world.decide();
  return { ...world, world, endpoint };
}

test("an outage alerts at the third failure, ahead of the pause, at the pause, and when over", async () => {
  const echo = (response, { body }) => response.writeHead(500).end(body);
  const { world, sursa, receiver, listener, endpoint } = await outage(echo);
  expect(await world.pass(4)).toEqual([]);
  expect(await world.pass(5)).toEqual([
    "*[default] Help center is blocked*\n" +
      `• <https://console.example/o/default/endpoints/${endpoint.id}|Help center>: ` +
      "Blocked after 3 failed attempts in a row, the last with 500. The receiver fails with 500. " +
      "2 events are waiting. Find the error in its log at the time of the last attempt.",
  ]);

  const [behind, ahead, paused, ...more] = await world.pass(96 * 60, 180);
  expect(behind).toContain("The oldest has waited 3 h.");
  expect(ahead).toMatch(/about to be paused.*pauses the endpoint between .* UTC/s);
  expect(paused).toMatch(/is paused.*1 event is exhausted/s);
  expect(more).toEqual([]);

  receiver.answer = 204;
  await sursa.act(endpoint, "resume");
  expect(subjects(await world.pass(8))).toEqual([
    "All clear: Help center, with 1 exhausted event left to redeliver",
  ]);
  expect(listener.texts.join()).not.toContain("Salary");
});

test("a receiver that asks for a long wait alerts when its oldest event is 15 minutes old", async () => {
  const { world } = await outage((response) =>
    response.writeHead(429, { "Retry-After": 7200 }).end(),
  );
  expect(await world.pass(14, 7)).toEqual([]);
  expect(await world.pass(1)).toEqual([expect.stringMatching(/429.*oldest has waited 15 min/s)]);
});

test("one paused endpoint of 40 brings one alert, and one all-clear only once it is resumed", async () => {
  const world = await driveAlerts();
  const { sursa, receiver } = world;
  const endpoint = await sursa.create(receiver.url, { description: "CRM" });
  receiver.answer = 500;
  await Promise.all([sursa.publish(), sursa.publish()]);
  await sursa.fastForward(4 * DAY);
  receiver.answer = 204;
  for (let made = 1; made < 40; made++) await sursa.create(receiver.url);

  expect(subjects(await world.pass(180, 60))).toEqual(["Summary: CRM is paused"]);
  await sursa.act(endpoint, "resume");
  expect(subjects(await world.pass(180, 60))).toEqual([expect.stringMatching(/^All clear: CRM/)]);
});

test("a staggered outage of 50 endpoints on one host sends at most three messages in two hours", async () => {
  const world = await driveAlerts();
  const { sursa, receiver } = world;
  const names = Array.from({ length: 50 }, (_, index) => `shop${index + 10}`);
  for (const name of names) {
    await sursa.create(`${receiver.url}/${name}`, { description: name, events: [`${name}.*`] });
  }
  await world.pass(1);
  receiver.answer = 503;
  for (const [index, name] of names.entries()) {
    await sursa.publish(`${name}.updated`);
    if (index % 2 === 1) await world.pass(4, 4);
  }
  await world.pass(20, 4);

  const { texts } = world.listener;
  expect(texts[0]).toContain("shop10");
  expect(texts.length).toBeLessThanOrEqual(3);
  await world.pass(20, 10);
  expect(names.filter((name) => !texts.join().includes(name))).toEqual([]);
});

test("a restart loses no alert that was decided, and repeats none that was sent", async () => {
  const { world, listener } = await outage(410);
  await world.restart();
  await world.pass(2);
  await world.restart();
  await world.pass(2);
  expect(subjects(listener.texts)).toEqual(["Help center is disabled"]);
});

test("a worker whose lease has passed stores and sends nothing, and two at once send once", async () => {
  const { world, sursa, listener, context, alerts: stale, outbox: staleOutbox } = await outage();
  await sursa.fastForward(10 * MINUTE);
  await world.restart();
  world.alerts = { review: async () => {} };
  await world.decide();
  await expect(stale.review()).rejects.toThrow("lease has passed");
  expect(await context.db.alertMessage.count()).toBe(0);

  await world.restart();
  await world.decide();
  await world.send(staleOutbox);
  expect(listener.requests).toEqual([]);
  await Promise.all([world.send(), world.send(openOutbox(world.shift))]);
  expect(subjects(listener.texts)).toEqual(["Help center is blocked"]);
});

test("a failing channel is shown and retried, keeps its order, and says that it is late", async () => {
  const { world, sursa, receiver, listener, endpoint, context, organization } = await outage(410);
  const read = () => readAlertSettings({ ...context, organization });
  listener.answer = (response) => response.writeHead(500).end();
  receiver.answer = 204;
  await sursa.act(endpoint, "resume");
  await world.pass(10, 2);
  const failing = { reason: "It answered 500." };
  expect((await read()).channels).toMatchObject([{ failing, waiting: 2 }]);
  expect(new Set(listener.requests.map(({ headers }) => headers["idempotency-key"])).size).toBe(1);

  listener.answer = null;
  const texts = await world.pass(6, 2);
  expect(subjects(texts)).toEqual(["Help center is disabled", "All clear: Help center"]);
  expect(texts[0]).toContain("This comes late.");
  expect((await read()).channels).toMatchObject([{ failing: null, waiting: 0 }]);
});

test("a message that no try gets through in three days is shown as never sent", async () => {
  const { world, listener, context, organization } = await outage(410);
  listener.answer = (response) => response.writeHead(404).end();
  await world.pass(4 * 24 * 60, 24 * 60);
  const { recent } = await readAlertSettings({ ...context, organization });
  expect(recent).toMatchObject([{ state: "given-up" }]);
});

test("a channel that is added during an outage is told what is wrong", async () => {
  const { world, context, listener } = await outage(410, { alertWebhookUrl: null });
  context.settings.alertWebhookUrl = listener.url;
  await world.restart();
  expect(subjects(await world.pass(3))).toEqual(["Summary: Help center is disabled"]);
});

test("ALERT_WEBHOOK_URL does not cover the sandbox", async () => {
  const { shift, organization, context } = await driveAlerts();
  expect(await context.db.alertChannel.count()).toBe(1);
  await adoptEnvironmentChannel({ ...shift, organization: { ...organization, kind: "sandbox" } });
  expect(await context.db.alertChannel.count()).toBe(0);
});

test("five minutes without Sursa alert once, and its return clears that", async () => {
  const world = await driveAlerts();
  await world.pass(1);
  await world.sursa.post("/sandbox/faults", { kind: "error", status: 403 });
  expect(await world.pass(4, 2)).toEqual([]);
  expect(subjects(await world.pass(8, 4))).toEqual(["The console has lost sight of Sursa"]);
  await world.sursa.call("DELETE", "/sandbox/faults");
  expect(subjects(await world.pass(15, 5))).toEqual(["All clear: the console sees Sursa again"]);
});

test.each([
  [204, "All clear: the new secret works for Help center"],
  [401, "Help center fails its test after a rotation"],
])("an overlap is warned of, and then tested once by the console: %i", async (answer, subject) => {
  const world = await driveAlerts();
  const { sursa, receiver, context, clock } = world;
  const endpoint = await sursa.create(receiver.url, { description: "Help center" });
  await sursa.act(endpoint, "rotate-secret", { overlap_hours: 24 });
  await world.pass(1);
  clock.advance(22 * HOUR);
  expect(await world.pass(50, 50)).toEqual([]);
  expect(subjects(await world.pass(50, 25))).toEqual([
    "The secret overlap of Help center ends soon",
  ]);
  expect(receiver.requests).toEqual([]);

  receiver.answer = answer;
  await world.pass(25, 25);
  await world.restart();
  expect(subjects(await world.pass(3))).toEqual([subject]);
  expect(receiver.header("webhook-signature")).toEqual([expect.stringMatching(/^v1,\S+$/)]);
  expect(
    await context.db.auditEntry.findMany({ where: { action: "endpoint.test" } }),
  ).toMatchObject([{ actorKind: "console", outcome: "done" }]);
});
