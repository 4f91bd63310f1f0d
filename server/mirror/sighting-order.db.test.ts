import fc from "fast-check";
import { expect, test } from "vitest";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { recordSighting } from "./record-sighting";
import { attempt, sursaDelivery, sursaEndpoint, sursaEvent } from "./testing/sursa-rows";

const moves = fc.array(
  fc.constantFrom("publish", "publish", "succeed", "fail", "exhaust", "redeliver", "swap", "pause"),
  { minLength: 4, maxLength: 14, size: "max" },
);

/** Plays a queue by Sursa's rules, and gives what could be seen after each move. */
function play(moves, omitsType) {
  const queue = [];
  const sightings = [];
  let [time, other, status] = [1000, 0, "active"];
  const enqueue = (n) =>
    queue.push(
      sursaDelivery(n, { id: `d${time}`, createdAt: time, ...(omitsType && { eventType: null }) }),
    );
  const attemptHead = (code) => {
    const head = queue.find((row) => row.status === "pending");
    head?.attempts.push(attempt(++time, code));
    if (head && code === 200) head.status = "succeeded";
    else if (head?.attempts.length === 9) head.status = "exhausted";
    return head?.status === "pending";
  };

  for (const move of moves) {
    time += 100;
    if (move === "publish") {
      enqueue(time);
      sightings.push({ kind: "events", at: time, events: [sursaEvent(time)] });
    }
    if (move === "succeed" || move === "fail") attemptHead(move === "fail" ? 503 : 200);
    if (move === "exhaust") while (attemptHead(503));
    const again = move === "redeliver" && queue.findLast((row) => row.status === "exhausted");
    if (again) enqueue(again.sequence);
    if (move === "swap") other++;
    if (move === "pause") status = status === "active" ? "paused" : "active";

    const endpoints = [sursaEndpoint("a", { status }), sursaEndpoint(`other${other}`)];
    sightings.push({ kind: "endpoints", at: time + 50, endpoints, wholeList: true });
    for (const half of [0, 1]) {
      const deliveries = structuredClone(queue.filter((_, i) => i % 2 === half));
      sightings.push({ kind: "deliveries", at: time + 50, deliveries });
    }
  }
  return { sightings, queue, status, other };
}

function expected({ queue, status, other }) {
  const arrived = (row) => queue.some((r) => r.eventId === row.eventId && r.status === "succeeded");
  const stateOf = (row) =>
    ({
      succeeded: "delivered",
      exhausted: arrived(row) ? "recovered" : "exhausted",
      pending: row.attempts.length > 0 ? "retrying" : "waiting",
    })[row.status];
  const attempts = queue.flatMap((row) => row.attempts);
  const failures = attempts.slice(attempts.findLastIndex((a) => a.statusCode === 200) + 1);
  const pending = queue.filter((row) => row.status === "pending");
  const lost = queue.filter((row) => stateOf(row) === "exhausted");
  return [
    {
      sursaId: "a",
      status,
      pendingCount: pending.length,
      exhaustedCount: new Set(lost.map((row) => row.eventId)).size,
      head: pending[0] ? { sursaId: pending[0].id } : null,
      latest: attempts[0] ? { lastAttemptAt: attempts.at(-1).startedAt } : null,
      failureStreak: failures.length,
      failingSince: failures[0]?.startedAt ?? null,
      deliveries: queue.map((row) => ({
        sursaId: row.id,
        state: stateOf(row),
        eventType: "card.updated",
        attempts: row.attempts,
      })),
    },
    { sursaId: `other${other}` },
  ];
}

test("repeated and out-of-order sightings end in a mirror of the last state", async () => {
  const context = await testContext();
  let round = 0;
  const stories = fc.tuple(moves, fc.boolean()).chain(([moves, omitsType]) => {
    const story = play(moves, omitsType);
    const all = [...story.sightings, ...story.sightings.filter((_, i) => i % 3 === 0)];
    return fc.tuple(fc.constant(story), fc.shuffledSubarray(all, { minLength: all.length }));
  });

  await fc.assert(
    fc.asyncProperty(stories, async ([story, shuffled]) => {
      const { id } = await addOrganization(context, "key", `round-${round++}`);
      const first = { kind: "endpoints", at: 1, endpoints: [sursaEndpoint("a")], wholeList: false };
      const endpointId = (await recordSighting(context, id, first)).value[0].after.id;
      for (const sighting of shuffled)
        await recordSighting(context, id, { ...sighting, endpointId });

      const mirror = await context.db.endpoint.findMany({
        where: { organizationId: id, deletedAt: null },
        orderBy: { sursaId: "asc" },
        include: {
          head: true,
          latest: true,
          deliveries: {
            orderBy: { createdAt: "asc" },
            include: { attempts: { orderBy: { number: "asc" } } },
          },
        },
      });
      expect(mirror).toMatchObject(expected(story));
    }),
    { seed: 2027, numRuns: 25 },
  );
});
