import path from "node:path";
import { expect } from "@playwright/test";
import { MINUTE } from "@/domain/time";
import { WINDOW } from "@/domain/replay";
import { startSandbox } from "@/sandbox/start-sandbox";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";
import { openDatabase } from "@/server/database/open-database";
import { formOf, newVisitor } from "../../access/visitor";
import { admin, runConsole } from "../../support/run-console";
import { startReceiver } from "../../support/start-receiver";

/** Runs `attempt` until it passes: the console may be down, or another's round may restart PostgreSQL. */
export async function eventually(attempt) {
  let value;
  await expect(async () => void (value = await attempt())).toPass({
    timeout: 4 * MINUTE,
    intervals: [300],
  });
  return value;
}

/** A console with its admin signed in, and a Sursa with two sound endpoints and a flaky one. */
export async function startWorld(database) {
  const receiver = await startReceiver();
  const sandbox = await startSandbox({ key: KEY, seed: 1, trickleMs: 0, allow: [receiver.host] });
  const sursa = sandboxClient(sandbox.url);
  const sound = [await sursa.create(receiver.url), await sursa.create(receiver.url)];
  const flaky = await sursa.create((await sursa.get("/sandbox/receivers")).spare_url);
  // More than a job sends at once.
  for (let made = 0; made < WINDOW + 5; made++) await sursa.publish();
  await sursa.fastForward();
  const replayed = [];
  for (const endpoint of sound) {
    const deliveries = await sursa.deliveries(endpoint);
    replayed.push(...deliveries.map(({ id }) => ({ endpointId: String(endpoint.id), id })));
  }

  const app = await eventually(() =>
    runConsole({
      SURSA_API_URL: sandbox.url,
      SURSA_ADMIN_KEY: KEY,
      SYNC_INTERVAL_SECONDS: "0.5",
      SURSA_REQUESTS_PER_SECOND: "40",
      ...(database === "SQLite" && { DATABASE_URL: undefined }),
    }),
  );
  const ids = { org: "default", endpointId: flaky.id, deliveryId: "1", eventId: "1", jobId: "1" };
  const person = newVisitor({ url: app.url, ids, replies: [] });
  await eventually(async () => {
    await person.act("signInAction", null, formOf(admin));
    expect(await person.json("/api/o/default/sync")).toMatchObject({
      firstSync: null,
      lastGoodAt: expect.any(Number),
    });
  });
  const sqliteFile = path.join(app.dataDir, "console.db");

  return {
    database,
    sqliteFile,
    app,
    receiver,
    sursa,
    sound,
    flaky,
    replayed,
    /** The action's Result, or null if none came. */
    act: (name, input) =>
      person.act(name, "default", input).then(
        ({ result }) => result,
        () => null,
      ),
    /** Not kept open, which would spare SQLite its recovery after a kill. */
    async withDatabase(use) {
      const db = await openDatabase(app.env.DATABASE_URL ?? `file:${sqliteFile}`);
      return use(db).finally(() => db.$disconnect());
    },
    async close() {
      await eventually(app.remove);
      await sandbox.close();
      receiver.close();
    },
  };
}
