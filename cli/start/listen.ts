import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { type AddressInfo, isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { Context } from "@/server/context";
import { screenRequest } from "./screen-request";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;
export type Listener = Awaited<ReturnType<typeof listen>>;

/** Longer than a write to Sursa may take, so that a stop does not cut off a new secret's reply. */
const graceMs = 20_000;
/** Longer than proxies keep an idle connection, or they would reuse one just as it closes. */
const keepAliveTimeout = 75_000;
const loopbackFor: Record<string, string> = { "0.0.0.0": "127.0.0.1", "::": "::1" };

/** Takes the port. Requests wait until `serve` is called. */
export async function listen({
  host,
  port,
  publicUrl,
}: Pick<Context["settings"], "host" | "port" | "publicUrl">) {
  let start: (handler: Handler) => void;
  const started = new Promise<Handler>((resolve) => (start = resolve));
  const inFlight = new Set<Promise<void>>();

  const server = createServer({ keepAliveTimeout }, async (request, response) => {
    if (!screenRequest(request, response, publicUrl)) return;
    const answered = new Promise<void>((resolve) => response.once("close", resolve));
    inFlight.add(answered);
    void answered.then(() => inFlight.delete(answered));
    const handle = await started;
    await handle(request, response);
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    throw new Error(explain(error, host, port));
  });

  const bound = server.address() as AddressInfo;
  const address = loopbackFor[bound.address] ?? bound.address;
  return {
    port: bound.port,
    /** Where this process reaches itself, past any proxy. */
    ownOrigin: `http://${isIPv6(address) ? `[${address}]` : address}:${bound.port}`,
    serve(handler: Handler, log: Context["log"]) {
      start((request, response) =>
        handler(request, response).catch((err: unknown) => {
          log.error({ err }, "A request failed");
          response.destroy();
        }),
      );
    },
    async close() {
      server.close();
      await Promise.race([Promise.all(inFlight), sleep(graceMs, null, { ref: false })]);
      server.closeAllConnections();
    },
  };
}

function explain({ code, message }: NodeJS.ErrnoException, host: string, port: number): string {
  if (code === "EADDRINUSE") return `Port ${port} is in use. Stop what uses it, or set PORT.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Set PORT above 1023.`;
  return `Cannot listen on HOST (${host}): ${message}`;
}
