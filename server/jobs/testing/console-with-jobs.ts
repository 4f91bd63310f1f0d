import { expect, onTestFinished } from "vitest";
import { DAY, SECOND } from "@/domain/time";
import { KEY, testReceiver, testSandbox } from "@/sandbox/testing/test-sandbox";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { driveSync } from "@/server/sync/testing/sync-until-settled";
import { testContext } from "@/server/testing/test-context";
import { openJobs } from "../open-jobs";
import { planRecovery } from "../plan-recovery";
import { previewReplay } from "../preview-replay";
import { readJob } from "../read-jobs";
import { startRecovery } from "../start-recovery";
import { startReplay } from "../start-replay";

export const REDELIVER = { method: "POST", path: "/v1/webhooks/*/deliveries/*/redeliver" };

export function value(result) {
  expect(result.failure).toBeUndefined();
  return result.value;
}

/** A sandbox, a receiver and a console, whose sync and jobs move only when the test says so. */
export async function consoleWithJobs(otherSursa?) {
  const receiver = await testReceiver((response, { url, body }) => {
    const event = JSON.parse(body);
    const status = world.answer(event, url);
    if (status < 300 && !event.test) world.accepted.push(event.id);
    response.writeHead(status).end();
  });
  const sursa = otherSursa ?? (await testSandbox({ allow: [receiver.host] }));
  const context = await testContext({ sursaApiUrl: sursa.url, requestsPerSecond: 5000 });
  let ahead = 0;
  context.now = () => Date.now() + ahead;
  const organization = await addOrganization(context, sursa.key ?? KEY);
  const as = (email) => ({
    ...context,
    organization,
    role: "admin",
    actor: { kind: "person", userId: 1, email, address: "127.0.0.1" },
  });
  const scope = as("ada@example.com");

  const sync = await driveSync(context, organization);
  const { organizationId, holder } = await context.db.lease.findFirst();
  const stop = new AbortController();
  const errors = [];
  const log = Object.create(context.log, { error: { value: ({ err }) => errors.push(err) } });
  const shift = {
    context: { ...context, log },
    organization,
    lease: { organizationId, holder },
    signal: stop.signal,
  };
  const jobs = openJobs(shift);
  onTestFinished(async () => {
    stop.abort();
    await Promise.all([jobs.idle(), sync.close()]);
  });

  let objects = 0;
  const world = {
    ...{ sursa, receiver, scope, as, shift, jobs, errors, db: context.db },
    /** The receiver's status for an event, and the ids of those that it has accepted. */
    answer: (_event, _url) => 204,
    accepted: [],
    passTime: (ms) => (ahead += ms),
    addEndpoint: (name = "hook", fields = {}) =>
      sursa.create(`${receiver.url}/${name}`, { description: name, ...fields }),

    /** Events, each for an object of its own unless one is named. */
    async publish(count = 1, { type = "card.updated", object = null } = {}) {
      const ids = [];
      while (ids.length < count) {
        const body = { type, object: { type: "card", id: object ?? `c${++objects}` }, data: {} };
        ids.push((await sursa.post("/sandbox/events", body)).id);
      }
      return ids;
    },
    /** The receiver fails for this long, and is well afterwards. */
    async outage(ms = 4 * DAY, events = 3, options = {}) {
      world.answer = () => 500;
      const ids = await world.publish(events, options);
      await sursa.fastForward(ms);
      world.answer = () => 204;
      await world.sync();
      return ids;
    },
    /** Brings the mirror up to date, as opening each endpoint's page would. */
    async sync() {
      await sursa.fastForward?.();
      ahead += 10 * SECOND;
      await sync.cycle();
      await context.db.endpointSync.updateMany({ data: { watchedUntil: context.now() + SECOND } });
      await sync.attend();
    },
    /** One second of the worker's. */
    async tick() {
      ahead += SECOND;
      await sursa.fastForward?.();
      await sync.attend();
      await jobs.attend();
      await jobs.idle();
      if (errors.length > 0) throw errors.shift();
    },
    job: async (jobId) => value(await readJob(scope, { jobId })),
    async runUntil(jobId, isDone = (job) => job.endedAt !== null) {
      for (let second = 0; second < 150; second++) {
        await world.tick();
        const job = await world.job(jobId);
        if (isDone(job)) return job;
      }
      throw new Error(`The job does not get there: ${JSON.stringify(await world.job(jobId))}`);
    },

    plan: async (endpointId?) => value(await planRecovery(scope, { endpointId })),
    async startRecovery(endpointId?, choices = {}, by = scope) {
      const shown = (await world.plan(endpointId)).endpoints.map(({ endpoint }) => ({
        ...{ endpointId: endpoint.id, skipped: [], insisted: [], ...choices },
      }));
      return value(await startRecovery(by, { endpointId, shown })).jobId;
    },
    recover: async (endpointId?, choices?) =>
      world.runUntil(await world.startRecovery(endpointId, choices)),
    preview: async (set = { filter: {} }) => value(await previewReplay(scope, set)),
    startReplay: async ({ jobId }, withPoison = false) =>
      value(await startReplay(scope, { jobId, withPoison })).jobId,

    fault: (fault) => sursa.post("/sandbox/faults", fault),
    /** How often a route of Sursa's has been called, by the last word of its path. */
    async calls(word) {
      const { routes } = await sursa.get("/sandbox/stats");
      return Object.entries(routes).find(([route]) => route.endsWith(`/${word}`))?.[1] ?? 0;
    },
  };
  return world;
}
