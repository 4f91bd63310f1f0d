import { expect, test } from "vitest";
import { DAY } from "@/domain/time";
import { consoleWithIncidents } from "@/server/incidents/testing/console-with-incidents";
import { unsealKey } from "@/server/secrets/sealed-key";
import { fastForward } from "./fast-forward";
import { publishEvents } from "./publish-events";
import { readSandbox } from "./read-sandbox";
import { setReceiver } from "./set-receiver";

async function withControls(kind) {
  const world = await consoleWithIncidents();
  const endpointId = await world.addEndpoint("ok", ["question.unanswered"]);
  await world.incidents();
  const { settings, organization } = world.scope;
  const key = unsealKey(organization.sealedKey, settings.consoleSecret);
  const scope = {
    ...world.scope,
    organization: { ...organization, kind },
    settings: { ...settings, sandbox: { url: settings.sursaApiUrl, key } },
  };
  const results = [
    await setReceiver(scope, { endpointId, fault: "500" }),
    await publishEvents(scope, { endpointId }),
    await fastForward(scope, { ms: 4 * DAY }),
    await readSandbox(scope),
  ];
  return { ...world, endpointId, results };
}

test("the controls pause an endpoint, are audited, and reach the mirror only through sync", async () => {
  const { scope, endpointId, results, mirrored, incidents } = await withControls("sandbox");
  expect(results.at(-1).value.receivers).toMatchObject([{ endpointId, fault: "500" }]);
  const entries = await scope.db.auditEntry.findMany({
    where: { actorKind: "person" },
    orderBy: { id: "asc" },
  });
  expect(entries.map(({ action }) => action)).toEqual([
    "sandbox.break",
    "sandbox.publish",
    "sandbox.fast-forward",
  ]);

  const before = await mirrored(endpointId);
  expect(before).toMatchObject({ status: "active", pendingCount: 0 });
  expect(before.sync.followedAt).toBeGreaterThan(0);
  expect(await incidents()).toMatchObject([{ endpoint: { state: "paused", exhaustedCount: 1 } }]);
});

test("a real organization has no controls, even while a sandbox runs beside it", async () => {
  const { results, call, readAll } = await withControls("sursa");
  expect(results.map(({ failure }) => failure.kind)).toEqual(Array(4).fill("not-found"));
  expect(await call("GET", "/sandbox/receivers")).toMatchObject({ receivers: [{ mode: "ok" }] });
  expect(await readAll("/v1/webhook-events")).toEqual([]);
});
