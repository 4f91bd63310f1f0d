import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { forecast } from "@/domain/forecast";
import { scheduledAfter } from "@/domain/retry-schedule";
import { stoppedClock } from "@/sandbox/testing/test-sandbox";
import { driveSync } from "@/server/sync/testing/sync-until-settled";
import { listIncidents } from "./list-incidents";
import { consoleWithIncidents } from "./testing/console-with-incidents";

const outages = fc.record({
  mode: fc.constantFrom("500", "404", "closed", "429", "503"),
  events: fc.integer({ min: 1, max: 4 }),
  /** A resume after this many failures resets Sursa's count, and leaves the blocker's. */
  resumedAfter: fc.option(fc.integer({ min: 2, max: 8 }), { freq: 2 }),
});

/** The same endpoint, from a Sursa that does not say when its next attempt is. */
function withoutNextAttempt(endpoint) {
  const { head } = endpoint;
  if (!head) return endpoint;
  const at = scheduledAfter(head.attemptCount, head.last.startedAt);
  return { ...endpoint, head: { ...head, nextAttempt: { at, estimated: true } } };
}

function expectWithin({ earliest, latest }, at) {
  expect(at).toBeGreaterThanOrEqual(earliest);
  expect(at).toBeLessThanOrEqual(latest ?? Infinity);
}

test("the sandbox exhausts and pauses inside every window that was forecast on the way", async () => {
  const clock = stoppedClock();
  const world = await consoleWithIncidents({ now: clock.now });
  const { scope, call, publish, fastForward, setReceiver } = world;
  const sync = await driveSync(world.context, world.organization);
  onTestFinished(sync.close);
  const seen = new Set();

  const property = fc.asyncProperty(outages, async ({ mode, events, resumedAfter }) => {
    // Only a later sighting can show that the endpoint of the run before is gone.
    clock.advance(1000);
    const id = await world.addEndpoint(mode);
    const path = `/v1/webhooks/${id}`;
    const deliveries = async () => (await world.readAll(`${path}/deliveries`)).reverse();
    async function nextAttempt() {
      const due = (await deliveries()).find((delivery) => delivery.next_attempt_at);
      if (due) clock.set(Date.parse(due.next_attempt_at));
      await fastForward(0);
      return Boolean(due);
    }

    for (let made = 0; made < events; made++) await publish();
    await fastForward(0);
    if (resumedAfter) {
      for (let failures = 1; failures < resumedAfter - 1; failures++) await nextAttempt();
      await setReceiver(id, "410");
      await nextAttempt();
      await setReceiver(id, mode);
      await call("POST", `${path}/resume`);
      await fastForward(0);
    }

    const forecasts = [];
    do {
      await sync.cycle();
      const [{ endpoint, diagnosis, forecast: given }] = await listIncidents(scope);
      expect(endpoint.id).toBe(id);
      if (endpoint.state !== "blocked" || !endpoint.head) break;
      const estimated = forecast(withoutNextAttempt(endpoint), diagnosis.cause, clock.now());
      // Only Sursa's own time can take in a Retry-After that has already been given.
      for (const made of mode === "429" ? [given] : [given, estimated]) {
        forecasts.push({ ...made, blockerId: endpoint.head.id });
      }
    } while (await nextAttempt());

    expect(forecasts).not.toEqual([]);
    const { status } = await call("GET", path);
    const ended = await deliveries();
    for (const { exhaustion, pause, blockerId } of forecasts) {
      seen.add(`${pause.kind}${pause.latest === null ? ", open-ended" : ""}`);
      const blocker = ended.find((delivery) => delivery.id === blockerId);
      expect(blocker.status).toBe(exhaustion ? "exhausted" : "pending");
      if (exhaustion) expectWithin(exhaustion, Date.parse(blocker.attempts.at(-1).started_at));
      expect(status).toBe(pause.kind === "window" ? "paused" : "active");
      if (pause.kind === "window") expectWithin(pause, clock.now());
    }
    if (status === "active" && !resumedAfter) {
      await publish();
      await fastForward(0);
      expect(await call("GET", path)).toMatchObject({ status: "paused" });
    }
    await call("DELETE", path);
  });

  await fc.assert(property, { seed: 3, numRuns: 16, endOnFailure: true });
  expect(seen).toEqual(new Set(["window", "window, open-ended", "next-event"]));
}, 60_000);
