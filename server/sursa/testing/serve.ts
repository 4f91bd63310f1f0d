import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { stringify } from "lossless-json";

export type Received = {
  method: string;
  /** As it was sent, still percent-encoded. */
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown> | undefined;
  at: number;
};

/** A bigint in `json` goes out as a JSON number. */
export type Answer = {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  text?: string;
};

/** A handler that gives no answer has taken charge of the response. */
export type Handler = (request: Received, response: ServerResponse) => Answer | void;

/** A server on a free loopback port, which keeps every request that it gets. */
export async function serve(handle: Handler) {
  const requests: Received[] = [];
  const server = createServer(async (incoming, response) => {
    const [path = "", query] = (incoming.url ?? "").split("?");
    const body = await text(incoming);
    const request = {
      method: incoming.method ?? "",
      path,
      query: new URLSearchParams(query),
      headers: incoming.headers,
      body: body ? JSON.parse(body) : undefined,
      at: Date.now(),
    };
    requests.push(request);
    const answer = handle(request, response);
    if (!answer) return;
    response.writeHead(answer.status ?? 200, answer.headers);
    response.end(answer.text ?? stringify(answer.json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
