import { expect, test } from "vitest";
import { DAY, HOUR } from "@/domain/time";
import { KEY } from "@/sandbox/testing/sandbox-client";
import { createEndpoint } from "@/server/endpoints/create-endpoint";
import { deleteEndpoint } from "@/server/endpoints/delete-endpoint";
import { editEndpoint } from "@/server/endpoints/edit-endpoint";
import { resumeEndpoint } from "@/server/endpoints/resume-endpoint";
import { revokePreviousSecret } from "@/server/endpoints/revoke-previous-secret";
import { rotateSecret } from "@/server/endpoints/rotate-secret";
import { writeToSursa } from "@/server/endpoints/write-to-sursa";
import { consoleOnSursa } from "@/server/organizations/testing/console-on-sursa";
import { fastForward } from "@/server/sandbox/fast-forward";
import { readEndpointActivity } from "./read-endpoint-activity";

/** A console that has synced a paused endpoint, and so seen its whole life as history. */
async function setUp() {
  const world = await consoleOnSursa();
  const { context, first: sursa } = world;
  const endpoint = await sursa.addEndpoint({ description: "Help center" });
  const endpointId = String(endpoint.id);
  await sursa.post(`/sandbox/receivers/${endpointId}`, { mode: "500" });
  await Promise.all([sursa.publish(), sursa.publish()]);
  await sursa.fastForward(4 * DAY);
  await world.start({ sursaAdminKey: "first-key" });
  await world.sync("default");
  await sursa.post(`/sandbox/receivers/${endpointId}`, { mode: "ok" });

  let last = 0;
  return {
    context,
    sursa,
    endpoint,
    endpointId,
    scope: await world.scopeIn("default"),
    patch: (fields) => sursa.call("PATCH", `/v1/webhooks/${endpointId}`, fields),
    /** Syncs, and gives what has been blamed on the outside since the last time. */
    async found() {
      await world.sync("default");
      const where = { actorKind: "outside", id: { gt: last } };
      const entries = await context.db.auditEntry.findMany({ where, orderBy: { id: "asc" } });
      last = entries.at(-1)?.id ?? last;
      return entries.map(({ action, detail }) => `${action} ${detail ?? ""}`.trim());
    },
  };
}

test("a first sync reports nothing, and each later change from outside is entered once", async () => {
  const { sursa, endpoint, endpointId, scope, patch, found } = await setUp();
  expect(await found()).toEqual([]);

  await patch({
    url: `${endpoint.url}?token=hunter2`,
    description: "Ours now",
    events: ["card.*"],
  });
  expect(await found()).toEqual([
    `endpoint.move-outside URL from ${endpoint.url} to ${endpoint.url}?token=***.`,
    "endpoint.edit Description from “Help center” to “Ours now”.",
    "endpoint.edit Events from * to card.*.",
  ]);
  await patch({ url: `${endpoint.url}?token=hunter3` });
  expect(await found()).toEqual([expect.stringContaining("credentials or query values")]);

  await sursa.act(endpoint, "resume");
  await sursa.act(endpoint, "rotate-secret");
  expect(await found()).toEqual(["endpoint.resume It was paused.", "secret.rotate"]);
  await sursa.act(endpoint, "revoke-previous-secret");
  expect(await found()).toEqual(["secret.revoke-previous"]);

  const other = await sursa.addEndpoint();
  await sursa.call("DELETE", `/v1/webhooks/${endpointId}`);
  expect(await found()).toEqual([
    `endpoint.create URL ${other.url}.`,
    `endpoint.delete URL ${endpoint.url}?token=***.`,
  ]);
  const { value } = await readEndpointActivity(scope, { endpointId });
  expect(value.moved.detail).toContain("credentials");
});

test.for(["arrive", "are lost"])(
  "the console's own writes are its own when their replies %s",
  async (replies) => {
    const { sursa, endpoint, endpointId, scope, found, context } = await setUp();
    const fields = {
      url: `${endpoint.url}?v=2`,
      description: "",
      eventTypes: ["card.updated", "card.archived"],
      payload: "thin",
    };
    const writes = [
      () => editEndpoint(scope, { endpointId, ...fields }),
      () => resumeEndpoint(scope, { endpointId }),
      () => rotateSecret(scope, { endpointId, overlapHours: 24, confirmed: true }),
      () => revokePreviousSecret(scope, { endpointId }),
      () => createEndpoint(scope, { ...fields, url: `${endpoint.url}?v=3`, formId: "a form" }),
      () => deleteEndpoint(scope, { endpointId }),
    ];
    for (const write of writes) {
      if (replies === "are lost")
        await sursa.post("/sandbox/faults", { kind: "lost-reply", count: 1 });
      await write();
      expect(await found()).toEqual([]);
    }
    const outcomes = (await context.db.auditEntry.findMany()).map(({ outcome }) => outcome);
    expect(outcomes).toEqual(writes.map(() => (replies === "arrive" ? "done" : "unknown")));
    expect(await context.db.endpoint.findMany({ orderBy: { id: "asc" } })).toMatchObject([
      { url: fields.url, status: "active", deletedAt: expect.any(Number) },
      { deletedAt: null },
    ]);
  },
);

test("a write that sync sees ahead of its reply is not blamed on the outside", async () => {
  const { context, scope, endpointId, found } = await setUp();
  await writeToSursa(scope, {
    action: "endpoint.resume",
    on: await context.db.endpoint.findFirst(),
    async call(sursa) {
      const reply = await sursa.resume(endpointId);
      expect(await found()).toEqual([]);
      return reply;
    },
  });
  expect(await context.db.endpoint.findFirst()).toMatchObject({ status: "active" });
});

test("a write of the console's hides no other change", async () => {
  const { sursa, endpoint, endpointId, scope, patch, found } = await setUp();
  const moved = [expect.stringMatching(/^endpoint.move-outside/)];
  const failOnce = (status) => sursa.post("/sandbox/faults", { kind: "error", status, count: 1 });

  // The reply to an edit of something else is the first to show the new URL.
  await patch({ url: `${endpoint.url}?a` });
  await editEndpoint(scope, { endpointId, description: "Renamed" });
  expect(await found()).toEqual(moved);

  await failOnce(502);
  await editEndpoint(scope, { endpointId, url: `${endpoint.url}?b` });
  await patch({ url: `${endpoint.url}?c` });
  expect(await found()).toEqual(moved);

  await failOnce(403);
  await resumeEndpoint(scope, { endpointId });
  await sursa.act(endpoint, "resume");
  expect(await found()).toEqual(["endpoint.resume It was paused."]);

  await rotateSecret(scope, { endpointId, overlapHours: 1, confirmed: true });
  await sursa.act(endpoint, "rotate-secret");
  expect(await found()).toEqual(["secret.rotate"]);
});

test("a write that came to nothing explains no change an hour later", async () => {
  const { sursa, endpoint, endpointId, scope, found } = await setUp();
  await sursa.post("/sandbox/faults", { kind: "error", status: 502, count: 1 });
  await resumeEndpoint({ ...scope, now: () => Date.now() - HOUR }, { endpointId });
  await sursa.act(endpoint, "resume");
  expect(await found()).toEqual(["endpoint.resume It was paused."]);
});

test("an overlap that runs out is nobody's doing", async () => {
  const { context, sursa, endpointId, scope, found } = await setUp();
  await rotateSecret(scope, { endpointId, overlapHours: 1, confirmed: true });
  await sursa.fastForward(2 * HOUR);
  context.now = () => Date.now() + 2 * HOUR;
  expect(await found()).toEqual([]);
  expect(await context.db.endpoint.findFirst()).toMatchObject({ previousSecretExpiresAt: null });
});

test("the sandbox's fast-forward rotates nothing", async () => {
  const { context, sursa, endpointId, scope, found } = await setUp();
  await rotateSecret(scope, { endpointId, overlapHours: 24, confirmed: true });
  context.settings.sandbox = { url: sursa.url, key: KEY };
  const organization = { ...scope.organization, kind: "sandbox" };
  await fastForward({ ...scope, organization }, { ms: HOUR });
  expect(await found()).toEqual([]);
  const { previousSecretExpiresAt } = await context.db.endpoint.findFirst();
  expect(previousSecretExpiresAt).toBeLessThan(Date.now() + 23.5 * HOUR);
});
