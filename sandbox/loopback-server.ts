import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";

export const loopbackOrigin = (port: number) => `http://127.0.0.1:${port}`;

/** As long as a load balancer's. At Node's 5 s, a busy client can reuse a socket as it closes. */
const keepAliveTimeout = 60_000;

export type LoopbackServer = Awaited<ReturnType<typeof serveOnLoopback>>;

export async function serveOnLoopback(port: number, listener: RequestListener) {
  const server = createServer({ keepAliveTimeout }, listener).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}
