import { request as forward } from "node:http";
import { serveOnLoopback } from "@/sandbox/loopback-server";
import { startSandbox } from "@/sandbox/start-sandbox";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";

/** One address for several Sursa organizations, each a sandbox, told apart by the key. */
export async function startSursa() {
  const byKey = new Map();
  const sandboxes = [];
  const server = await serveOnLoopback(0, (request, response) => {
    const url = byKey.get(request.headers.authorization?.replace("Bearer ", ""));
    if (!url) return response.writeHead(401).end("{}");
    const headers = { ...request.headers, authorization: `Bearer ${KEY}` };
    const onward = forward(url + request.url, { method: request.method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  });

  return {
    url: `http://127.0.0.1:${server.port}`,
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
      await Promise.all([server, ...sandboxes].map(({ close }) => close()));
    },
  };
}
