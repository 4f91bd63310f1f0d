import { createReceiver, type HandlerOptions } from "./receive.ts";

/** A handler from a Web `Request` to a `Response`, as Next.js and Hono take. */
export function createWebHandler(options: HandlerOptions) {
  const receive = createReceiver(options);
  return async (request: Request): Promise<Response> => {
    const { body, ...init } = await receive({
      method: request.method,
      headers: request.headers,
      body: request.bodyUsed ? "already-read" : (request.body ?? []),
    });
    return new Response(body, init);
  };
}
