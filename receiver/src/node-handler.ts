import type { IncomingMessage, ServerResponse } from "node:http";
import { createReceiver, type HandlerOptions } from "./receive.ts";

/** A request listener for node:http, or a route for Express. */
export function createNodeHandler(options: HandlerOptions) {
  const receive = createReceiver(options);
  return async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const reply = await receive({
      method: request.method,
      headers: request.headers,
      body: request.readableDidRead ? "already-read" : request.iterator({ destroyOnReturn: false }),
    });
    // Closing on a sender that is still uploading would show it a reset in place of the 413.
    request.resume();
    response.writeHead(reply.status, reply.headers).end(reply.body);
  };
}
