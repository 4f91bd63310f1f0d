import { expect, onTestFinished } from "vitest";
import { startSandbox } from "@/sandbox/start-sandbox";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { compareMirror } from "./compare-mirror";

/** A sandbox, and a console with one organization that reads it. Nothing syncs until asked to. */
export async function consoleOnSandbox(options = {}, settings = {}) {
  const sandbox = await startSandbox({ key: KEY, seed: 7, trickleMs: 0, ...options });
  const context = await testContext({
    sursaApiUrl: sandbox.url,
    requestsPerSecond: 5000,
    ...settings,
  });
  onTestFinished(sandbox.close);
  const organization = await addOrganization(context, KEY);

  const client = sandboxClient(sandbox.url);
  async function call(method, path, body?) {
    const { status, text } = await client.call(method, path, body);
    expect(status, text).toBeLessThan(300);
    return text && JSON.parse(text);
  }
  const setReceiver = (id, mode) => call("POST", `/sandbox/receivers/${id}`, { mode });

  return {
    context,
    organization,
    call,
    readAll: async (path) => (await client.walk(path)).reverse(),
    setReceiver,
    async addEndpoint(mode = "ok", events = ["card.*"]) {
      const { spare_url: url } = await call("GET", "/sandbox/receivers");
      const id = String((await call("POST", "/v1/webhooks", { url, events })).id);
      await setReceiver(id, mode);
      return id;
    },
    publish: (type = "card.updated") =>
      call("POST", "/sandbox/events", { type, object: { type: "card", id: "c1" } }),
    fastForward: (seconds) => call("POST", "/sandbox/fast-forward", { seconds }),
    async countCalls(during) {
      const before = (await call("GET", "/sandbox/stats")).total;
      await during();
      return (await call("GET", "/sandbox/stats")).total - before;
    },
    mirrored: (sursaId) =>
      context.db.endpoint.findFirst({ where: { sursaId }, include: { head: true, sync: true } }),

    async expectMirrorToEqualSursa() {
      const { ours, theirs } = await compareMirror(context.db, client.walk);
      expect(ours).toEqual(theirs);
    },
  };
}
