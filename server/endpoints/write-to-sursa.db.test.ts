import { expect, test } from "vitest";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { consoleOnSandbox } from "@/server/sync/testing/console-on-sandbox";
import { syncUntilSettled } from "@/server/sync/testing/sync-until-settled";
import { readEndpoint } from "./read-endpoint";
import { resumeEndpoint } from "./resume-endpoint";
import { rotateSecret } from "./rotate-secret";

async function withPausedEndpoint() {
  const world = await consoleOnSandbox();
  const { context, organization } = world;
  const endpointId = await world.addEndpoint("500");
  await world.publish();
  await world.publish();
  await world.fastForward(4 * 86_400);
  await syncUntilSettled(context, organization);
  const actor = { kind: "person", userId: 1, email: "admin@example.com", address: "127.0.0.1" };
  const scope = { ...context, organization, actor, role: "admin" };
  const audit = () =>
    context.db.auditEntry.findMany({ where: { actorKind: "person" }, orderBy: { id: "asc" } });
  return { ...world, scope, endpointId, audit };
}

test("a write is audited as done, refused or unknown, and its reply is in the mirror at once", async () => {
  const { scope, endpointId, call, audit, mirrored } = await withPausedEndpoint();

  await call("POST", "/sandbox/faults", { kind: "error", status: 403, count: 1 });
  expect(await resumeEndpoint(scope, { endpointId })).toMatchObject({
    failure: { kind: "refused" },
  });
  await call("POST", "/sandbox/faults", { kind: "html", status: 502, count: 1 });
  expect(await resumeEndpoint(scope, { endpointId })).toMatchObject({ value: { replyLost: true } });
  expect(await mirrored(endpointId)).toMatchObject({ status: "paused" });
  expect(await resumeEndpoint(scope, { endpointId })).toMatchObject({
    value: { replyLost: false },
  });
  expect(await mirrored(endpointId)).toMatchObject({ status: "active" });

  const who = { action: "endpoint.resume", actorName: "admin@example.com", endpointId };
  expect(await audit()).toMatchObject(
    ["refused", "unknown", "done"].map((outcome) => ({ ...who, outcome })),
  );
});

test("the new secret is shown even when its reply cannot be recorded", async () => {
  const { scope, endpointId, audit } = await withPausedEndpoint();
  const full = () => Promise.reject(new Error("The disk is full"));
  const db = new Proxy(scope.db, {
    get: (real, name) => (name === "$transaction" ? full : real[name]),
  });

  const rotation = await rotateSecret(
    { ...scope, db },
    { endpointId, overlapHours: 24, confirmed: false },
  );

  expect(rotation).toMatchObject({ value: { secret: expect.stringMatching(/^whsec_/) } });
  expect(JSON.stringify(await audit())).not.toContain("whsec_");
  // The mirror missed the overlap, but a second rotation must still ask.
  const again = await rotateSecret(scope, { endpointId, overlapHours: 24, confirmed: false });
  expect(again).toMatchObject({ value: { kind: "ask" } });
});

test("of two rotations at once, one goes through and the other asks", async () => {
  const { scope, endpointId } = await withPausedEndpoint();
  const rotate = () => rotateSecret(scope, { endpointId, overlapHours: 24, confirmed: false });

  const rotations = await Promise.all([rotate(), rotate()]);

  expect(rotations.map(({ value }) => value.kind).sort()).toEqual(["ask", "rotated"]);
});

test("another organization's endpoint is not found, and Sursa is not called", async () => {
  const { scope, endpointId, countCalls } = await withPausedEndpoint();
  const other = { ...scope, organization: await addOrganization(scope, "another key", "other") };
  const notFound = { failure: { kind: "not-found" } };

  const calls = await countCalls(async () => {
    expect(await readEndpoint(other, { endpointId })).toMatchObject(notFound);
    expect(await resumeEndpoint(other, { endpointId })).toMatchObject(notFound);
  });

  expect(calls).toBe(0);
});
