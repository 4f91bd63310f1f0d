import fc from "fast-check";
import { expect, test } from "vitest";
import { recordSighting } from "@/server/mirror/record-sighting";
import { sursaFor } from "@/server/organizations/sursa-for";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { startNineCallSursa } from "@/server/sursa/testing/nine-call-sursa";
import { testContext } from "@/server/testing/test-context";
import { driveSync } from "./testing/sync-until-settled";
import { followEndpoint } from "./watch-endpoint";

const dialects = fc.record({
  pageSize: fc.integer({ min: 1, max: 6 }),
  reversed: fc.boolean(),
  numericIds: fc.boolean(),
  withoutOptionalFields: fc.boolean(),
  hidesWaiting: fc.boolean(),
  reusesDeliveries: fc.boolean(),
  listsEndpoints: fc.boolean(),
});

const moves = {
  publish: ({ sursa }) => [1, 2, 3].map(() => sursa.publish()),
  fail: ({ sursa, endpoint }) => {
    endpoint.answers = 503;
    sursa.publish();
    sursa.retry(endpoint);
  },
  exhaust: ({ sursa, endpoint }) => {
    endpoint.answers = 503;
    sursa.publish();
    sursa.retry(endpoint, 8);
  },
  mend: ({ endpoint, client }) => {
    endpoint.answers = 200;
    return client.resume(endpoint.id);
  },
  resume: ({ endpoint, client }) => client.resume(endpoint.id),
  expire: ({ sursa }) => sursa.expireCursors(),
  async redeliver({ endpoint, client, record }) {
    const lost = endpoint.deliveries.find((delivery) => delivery.status === "exhausted");
    if (lost) await record(await client.redeliver(endpoint.id, lost.id));
  },
};
const stories = fc.array(fc.constantFrom(...Object.keys(moves)), { minLength: 8, maxLength: 8 });

async function play(context, slug, sursa, story) {
  context.settings.sursaApiUrl = sursa.url;
  const organization = await addOrganization(context, sursa.key, slug);
  const organizationId = organization.id;
  const endpoint = sursa.addEndpoint();
  const row = await context.db.endpoint.create({
    data: { organizationId, sursaId: endpoint.id, url: "", status: "", firstSeenAt: 1, seenAt: 1 },
  });
  const record = ({ value, at }) => {
    const sighting = { kind: "deliveries", endpointId: row.id, deliveries: [value], at };
    return recordSighting(context, organizationId, sighting);
  };
  const scene = { sursa, endpoint, record, client: sursaFor(context, organization, "person") };
  const line = (id, status, attempts) => `${id} ${status} ${attempts}`;

  const sync = await driveSync(context, organization);
  for (const move of story) {
    await moves[move](scene);
    await followEndpoint(context, row);
    await sync.cycle();
    await sync.attend();

    const include = { head: true, deliveries: { where: { attemptCount: { gt: 0 } } } };
    const mirror = await context.db.endpoint.findUnique({ where: { id: row.id }, include });
    const attempted = endpoint.deliveries.filter(({ attempts }) => attempts.length > 0);
    expect(mirror.deliveries.map((d) => line(d.sursaId, d.status, d.attemptCount)).sort()).toEqual(
      attempted.map((d) => line(d.id, d.status, d.attempts.length)).sort(),
    );
    expect(mirror.head?.sursaId).toBe(endpoint.queue[0]?.id);
  }
  await sync.close();
}

test("in any dialect of Sursa, a reading ends with every attempt and the true blocker", async () => {
  const context = await testContext({ requestsPerSecond: 5000 });
  let round = 0;
  await fc.assert(
    fc.asyncProperty(dialects, stories, async (dialect, story) => {
      const sursa = await startNineCallSursa(dialect);
      await play(context, `round-${round++}`, sursa, story).finally(sursa.close);
    }),
    { seed: 2027, numRuns: 10, endOnFailure: true },
  );
});
