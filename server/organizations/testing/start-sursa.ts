import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { startSandbox } from "@/sandbox/start-sandbox";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";

/** One address for several Sursa organizations, each a sandbox, told apart by the key. */
export async function startSursa() {
  const byKey = new Map();
  const sandboxes = [];
  const server = createServer((request, response) => {
    const url = byKey.get(request.headers.authorization?.replace("Bearer ", ""));
    if (!url) return response.writeHead(401).end("{}");
    const headers = { ...request.headers, authorization: `Bearer ${KEY}` };
    const onward = forward(url + request.url, { method: request.method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${server.address().port}`,
    /** Each of `keys` opens it. */
    async addOrganization(keys, options = {}) {
      const orgId = sandboxes.length + 1;
      const sandbox = await startSandbox({
        key: KEY,
        orgId,
        seed: orgId,
        trickleMs: 0,
        ...options,
      });
      sandboxes.push(sandbox);
      for (const key of keys) byKey.set(key, sandbox.url);
      const client = sandboxClient(sandbox.url);
      const addEndpoint = async (fields?) =>
        client.create((await client.get("/sandbox/receivers")).spare_url, fields);
      return { ...client, url: sandbox.url, addEndpoint };
    },
    async close() {
      server.close().closeAllConnections();
      await Promise.all(sandboxes.map(({ close }) => close()));
    },
  };
}
