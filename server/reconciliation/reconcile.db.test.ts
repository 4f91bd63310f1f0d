import { expect, test } from "vitest";
import { SECOND } from "@/domain/time";
import { mirrorScope } from "@/server/events/testing/mirror-scope";
import {
  attempt,
  sursaDelivery,
  sursaEndpoint,
  sursaEvent,
} from "@/server/mirror/testing/sursa-rows";
import { dismissNeverSent } from "./dismiss-never-sent";
import { exportUnsent } from "./export-unsent";
import { countNeverSent, findNeverSent } from "./never-sent";
import { reconcile, reconcileInput } from "./reconcile";

const now = 5000 * SECOND;

/** Event 1 is delivered. Event 2 gets this answer, and `later` more events follow. */
async function scene(answer, later) {
  const { scope: real, see, seeEvents } = await mirrorScope();
  const scope = { ...real, now: () => now };
  const [{ after: endpoint }] = (await see({ kind: "endpoints", endpoints: [sursaEndpoint("a")] }))
    .value;
  await seeEvents(Array.from({ length: later + 2 }, (_, i) => sursaEvent(i + 1)));
  const deliveries = [204, answer].map((code, i) =>
    sursaDelivery(i + 1, { attempts: [attempt((i + 1) * SECOND + 500, code)] }),
  );
  await see({ kind: "deliveries", endpointId: endpoint.id, deliveries });
  return {
    scope,
    endpoint,
    seeEvents,
    markRead: (endpointId) => see({ kind: "period-read", endpointId, since: 0, at: now }),
    report: async (query = {}) =>
      (await reconcile(scope, reconcileInput.parse({ endpointId: "a", ...query }))).value,
  };
}

test("it is complete only once both the feed and the deliveries have been read", async () => {
  const { endpoint, markRead, report } = await scene(204, 0);
  await markRead(endpoint.id);
  expect(await report()).toMatchObject({ verdict: "unverified", blindSpots: [{ cause: "feed" }] });
  await markRead(null);
  expect(await report()).toMatchObject({ verdict: "complete", owed: 2, arrived: 2 });
});

test("what follows a 410 is counted, paged and exported whole, oldest first", async () => {
  const { scope, report } = await scene(410, 1200);
  const first = await report({ reason: "never-sent" });
  expect(first.reasons).toEqual([
    { kind: "never-sent", count: 1200 },
    { kind: "retrying", count: 1 },
  ]);
  const second = await report({ reason: "never-sent", after: first.next });
  const expected = Array.from({ length: 1200 }, (_, i) => `evt_${i + 3}`);
  expect([...first.gaps, ...second.gaps].map(({ event }) => event.id)).toEqual(
    expected.slice(0, 100),
  );

  const exported = [];
  for await (const batch of (await exportUnsent(scope, { endpointId: "a" })).value.batches) {
    exported.push(...batch.map(({ sursaId }) => sursaId));
  }
  expect(exported).toEqual(expected);
});

test("never-sent events are held until dismissed, and one that appears later still is", async () => {
  const { scope, endpoint, seeEvents, report } = await scene(410, 5);
  const held = async () =>
    (await findNeverSent(scope, scope.organization.id, await scope.db.event.findMany())).size;
  expect([await countNeverSent(scope, endpoint), await held()]).toEqual([5, 5]);

  const dismissed = await dismissNeverSent(scope, { endpointId: "a", since: 0, until: 6 * SECOND });
  expect(dismissed.value).toBe(3);
  await seeEvents([sursaEvent(99, { createdAt: 4 * SECOND })]);
  expect([await countNeverSent(scope, endpoint), await held()]).toEqual([3, 3]);
  expect(await report()).toMatchObject({ verdict: "gaps", dismissed: 3 });
  expect(await scope.db.auditEntry.findMany()).toMatchObject([{ action: "event.dismiss" }]);
});
