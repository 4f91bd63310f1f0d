import { expect, onTestFinished } from "vitest";
import { startSandbox } from "@/sandbox/start-sandbox";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";
import { compareMirror } from "./compare-mirror";

const key = "sync-test-key";

/** A sandbox, and a console with one organization that reads it. Nothing syncs until asked to. */
export async function consoleOnSandbox(options = {}, settings = {}) {
  const sandbox = await startSandbox({ key, seed: 7, trickleMs: 0, ...options });
  const context = await testContext({
    sursaApiUrl: sandbox.url,
    requestsPerSecond: 5000,
    ...settings,
  });
  onTestFinished(sandbox.close);
  const organization = await addOrganization(context, key);

  async function call(method, path, body?) {
    const headers = { authorization: `Bearer ${key}`, "content-type": "application/json" };
    const reply = await fetch(sandbox.url + path, { method, headers, body: JSON.stringify(body) });
    const text = await reply.text();
    expect(reply.ok, text).toBe(true);
    return text && JSON.parse(text);
  }
  async function readAll(path) {
    const rows = [];
    for (let cursor = ""; cursor !== null;) {
      const page = await call("GET", `${path}?limit=200&cursor=${cursor}`);
      rows.push(...page.data);
      cursor = page.next_cursor;
    }
    return rows;
  }
  const setReceiver = (id, mode) => call("POST", `/sandbox/receivers/${id}`, { mode });

  return {
    context,
    organization,
    call,
    readAll,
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
      const walk = async (path) => (await readAll(path)).reverse();
      const { ours, theirs } = await compareMirror(context.db, walk);
      expect(ours).toEqual(theirs);
    },
  };
}
