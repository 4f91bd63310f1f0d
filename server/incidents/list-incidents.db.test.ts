import { expect, test } from "vitest";
import { findEndpoint } from "@/server/endpoints/find-endpoint";
import { readEndpoint } from "@/server/endpoints/read-endpoint";
import { revokePreviousSecret } from "@/server/endpoints/revoke-previous-secret";
import { rotateSecret } from "@/server/endpoints/rotate-secret";
import { prepareTest } from "@/server/endpoints/send-test";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { listIncidents } from "./list-incidents";
import { readOverview } from "./read-overview";
import { consoleWithIncidents } from "./testing/console-with-incidents";

const FOUR_DAYS = 4 * 86_400;

const causes = (incidents) =>
  incidents.map(({ endpoint, diagnosis }) => `${endpoint.state} ${diagnosis.cause}`);

test("one paused endpoint of 40 leads, and stays an incident while its receiver is well again", async () => {
  const { scope, call, incidents, ...world } = await consoleWithIncidents();
  const later = await world.addEndpoint("404", ["question.*"]);
  const { spare_url: url } = await call("GET", "/sandbox/receivers");
  for (let made = 0; made < 38; made++)
    await call("POST", "/v1/webhooks", { url, events: ["other"] });
  const id = await world.addEndpoint("500");
  for (let made = 0; made < 3; made++) await world.publish();
  await world.fastForward(FOUR_DAYS);
  await world.publish("question.answered");
  await world.fastForward(0);
  expect(causes(await incidents())).toEqual(["paused server-error", "blocked not-found"]);

  await world.setReceiver(id, "ok");
  await (await prepareTest(scope, (await findEndpoint(scope, id)).value)).run();
  const [first, second] = await incidents();
  expect(first).toMatchObject({
    endpoint: { id, state: "paused", backlog: { count: 2 }, exhaustedCount: 1 },
    diagnosis: { summary: expect.stringContaining("likely well again") },
    response: expect.stringContaining("too many connections"),
  });
  expect(second.endpoint.id).toBe(later);

  await call("POST", `/v1/webhooks/${id}/resume`);
  await world.fastForward(0);
  expect(causes(await incidents())).toEqual(["blocked not-found", "healthy left-behind"]);

  const organization = await addOrganization(scope, "another key", "another");
  expect(await listIncidents({ ...scope, organization })).toEqual([]);
});

test("an event that failed while the one behind it passed is likely poison, exhausted or redelivered", async () => {
  const { call, incidents, ...world } = await consoleWithIncidents();
  const id = await world.addEndpoint("poison");
  await world.publish();
  await world.publish();
  await world.fastForward(FOUR_DAYS);
  expect(causes(await incidents())).toEqual(["healthy poison"]);

  const exhausted = (await world.readAll(`/v1/webhooks/${id}/deliveries`)).at(-1);
  await call("POST", `/v1/webhooks/${id}/deliveries/${exhausted.id}/redeliver`);
  await world.fastForward(0);
  const [{ diagnosis, forecast }] = await incidents();
  expect(diagnosis.evidence.at(-1)).toContain("accepted 1 other event");
  expect(forecast.pause.kind).toBe("not-expected");
});

test.each([
  ["runs out", 24, (world) => world.fastForward(86_400)],
  ["is revoked", 24, (world, input) => revokePreviousSecret(world.scope, input)],
  ["is of no length", 0, () => {}],
])("the old secret is blamed after an overlap that %s", async (_, overlapHours, end) => {
  const world = await consoleWithIncidents();
  const input = { endpointId: await world.addEndpoint("stale-secret") };
  await world.publish();
  await world.fastForward(0);
  expect(await world.incidents()).toEqual([]);
  await rotateSecret(world.scope, { ...input, overlapHours, confirmed: true });
  await end(world, input);
  await world.publish();
  await world.fastForward(0);
  expect(causes(await world.incidents())).toEqual(["blocked old-secret"]);
});

test("an endpoint's page gets the same incident as the list, its host's other failures included", async () => {
  const { scope, call, incidents, ...world } = await consoleWithIncidents();
  const endpointId = await world.addEndpoint("503");
  const { url } = await call("GET", `/v1/webhooks/${endpointId}`);
  await call("POST", "/v1/webhooks", { url: `${url}/second`, events: ["*"] });
  await world.addEndpoint("503");
  await world.publish();
  await world.fastForward(0);

  const listed = (await incidents()).find(({ endpoint }) => endpoint.id === endpointId);
  const { incident } = (await readEndpoint(scope, { endpointId })).value;
  expect(listed.diagnosis.evidence[0]).toContain(`2 endpoints on ${new URL(url).host}`);
  expect(incident.diagnosis.evidence[0]).toBe(listed.diagnosis.evidence[0]);
  expect(incident.forecast).toEqual(listed.forecast);
});

test("an endpoint whose deliveries cannot be read counts as unread", async () => {
  const { scope, call, incidents, addEndpoint } = await consoleWithIncidents();
  await addEndpoint();
  const id = await addEndpoint();
  await incidents();
  expect((await readOverview(scope)).endpoints).toEqual({ total: 2, unread: 0 });

  await call("POST", "/sandbox/faults", { kind: "error", path: `/v1/webhooks/${id}/deliveries` });
  await incidents();
  expect((await readOverview(scope)).endpoints).toEqual({ total: 2, unread: 1 });
});
