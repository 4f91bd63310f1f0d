import { expect, test } from "vitest";
import { readEventFates } from "@/server/fates/read-event-fates";
import { consoleOnSandbox } from "@/server/sync/testing/console-on-sandbox";
import { readEvent } from "./read-event";

test("an event that the mirror lacks is fetched, and kept unless retention is past it", async () => {
  const { context, organization, publish } = await consoleOnSandbox();
  const scope = { ...context, organization, role: "admin", actor: { kind: "console" } };
  const [fresh, pruned] = [await publish(), await publish()];

  expect((await readEventFates(scope, { eventId: fresh.id })).value.mirrored).toBe(true);
  await context.db.organizationSync.updateMany({ data: { eventsPrunedUntil: Date.now() } });
  expect((await readEventFates(scope, { eventId: pruned.id })).value.mirrored).toBe(false);
  expect(JSON.parse((await readEvent(scope, { eventId: pruned.id })).value.json)).toEqual(pruned);
  expect(await context.db.event.findMany()).toMatchObject([{ sursaId: fresh.id }]);
  expect((await readEvent(scope, { eventId: "evt_0" })).failure.message).toContain("30 days");
});
