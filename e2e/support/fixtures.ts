import { test as base, expect } from "@playwright/test";
import { startSandbox } from "@/sandbox/start-sandbox";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";
import { runConsole } from "./run-console";
import { signInAt } from "./sign-in";
import { startReceiver } from "./start-receiver";

export { expect };

export const test = base.extend({
  sandboxOptions: [{}, { option: true }],

  async receiver({}, use) {
    const receiver = await startReceiver();
    await use(receiver);
    receiver.close();
  },

  /** A sandbox in Sursa's place, empty unless `sandboxOptions` say otherwise. */
  async sursa({ receiver, sandboxOptions }, use) {
    const options = {
      key: KEY,
      seed: 1,
      trickleMs: 0,
      allow: [receiver.host],
      resolve: async () => [],
    };
    const sandbox = await startSandbox({ ...options, ...sandboxOptions });
    await use({ ...sandbox, ...sandboxClient(sandbox.url) });
    await sandbox.close();
  },

  /** Starts a console on `sursa`, as the organization `default`. Set the scene first. */
  async startConsole({ sursa }, use, info) {
    const started = [];
    await use(async (variables = {}) => {
      const app = await runConsole({
        SURSA_API_URL: sursa.url,
        SURSA_ADMIN_KEY: KEY,
        SYNC_INTERVAL_SECONDS: "0.5",
        SURSA_REQUESTS_PER_SECOND: "200",
        ...variables,
      });
      started.push(app);
      return app;
    });
    for (const app of started) {
      await app.remove();
      if (info.status !== "passed") await info.attach("console", { body: app.output });
    }
  },

  /** Starts a console, waits until it has read Sursa, and signs in at `path`. */
  async open({ startConsole, page }, use) {
    await use(async (path, variables) => {
      const app = await startConsole(variables);
      await signInAt(page, `${app.url}/`);
      const firstSyncIsDone = async () => {
        const status = await (await page.request.get(`${app.url}/api/o/default/sync`)).json();
        return status.lastGoodAt !== null && status.firstSync === null;
      };
      await expect.poll(firstSyncIsDone, { intervals: [100], timeout: 60_000 }).toBe(true);
      await page.goto(app.url + path);
      return app;
    });
  },

  // Any error in any page fails the test: CSP violations and hydration faults are reported so.
  async context({ context }, use) {
    const errors = [];
    context.on("weberror", (failure) => errors.push(failure.error().message));
    context.on("console", (message) => {
      const isOfNetwork = message.text().startsWith("Failed to load resource");
      if (message.type() === "error" && !isOfNetwork) errors.push(message.text());
    });
    await use(context);
    expect(errors).toEqual([]);
  },
});
