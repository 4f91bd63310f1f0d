import { expect, onTestFinished } from "vitest";
import { startSandbox } from "@/sandbox/start-sandbox";
import { addOrganization } from "@/server/organizations/testing/add-organization";
import { testContext } from "@/server/testing/test-context";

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
      const { db } = context;
      const line = (...parts) => parts.join(" ");
      const theirs = (await readAll("/v1/webhook-events")).map((event) => event.id);
      const ours = (await db.event.findMany()).map((event) => event.sursaId);
      for (const { id, status } of await readAll("/v1/webhooks")) {
        const rows = await readAll(`/v1/webhooks/${id}/deliveries`);
        const pending = rows.filter((row) => row.status === "pending");
        theirs.push(line(id, status, pending.length, pending.at(-1)?.id));
        theirs.push(...rows.map((row) => line(id, row.id, row.status, row.attempts.length)));
      }
      const include = { head: true, deliveries: { include: { _count: true } } };
      for (const endpoint of await db.endpoint.findMany({ where: { deletedAt: null }, include })) {
        const { sursaId: id, status, pendingCount, head, deliveries } = endpoint;
        ours.push(line(id, status, pendingCount, head?.sursaId));
        ours.push(
          ...deliveries.map((row) => line(id, row.sursaId, row.status, row._count.attempts)),
        );
      }
      expect(ours.sort()).toEqual(theirs.sort());
    },
  };
}
