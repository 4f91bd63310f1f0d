import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Context, MiddlewareHandler, Next } from "hono";
import { z } from "zod";
import type { World } from "../world";

const scope = z.strictObject({
  count: z.int().min(1).optional(),
  rate: z.number().min(0).max(1).default(1),
  method: z.string().trim().toUpperCase().optional(),
  path: z.string().trim().max(200).startsWith("/v1/").optional(),
});
const status = z.int().min(400).max(599);

export const faultInput = z.discriminatedUnion("kind", [
  scope.extend({ kind: z.literal("latency"), ms: z.int().min(0).max(600_000) }),
  scope.extend({ kind: z.literal("rate-limit"), retry_after: z.int().min(0).default(1) }),
  scope.extend({ kind: z.literal("error"), status: status.default(500) }),
  scope.extend({ kind: z.literal("html"), status: status.or(z.literal(200)).default(502) }),
  scope.extend({ kind: z.enum(["lost-reply", "cut-off", "no-answer"]) }),
]);

type Fault = z.infer<typeof faultInput>;
type Env = { Bindings: HttpBindings };

export type Faults = ReturnType<typeof createFaults>;

function covers({ method, path }: Fault, { req }: Context) {
  if (method && method !== req.method) return false;
  if (!path) return true;
  const [wanted, given] = [path.split("/"), req.path.split("/")];
  return (
    wanted.length === given.length && wanted.every((part, i) => part === "*" || part === given[i])
  );
}

const errorReply = (status: number, code: string, headers?: HeadersInit) =>
  Response.json({ error: { code, message: "A fault set in the sandbox." } }, { status, headers });

export function createFaults({ store, random }: World) {
  let faults: Fault[] = [];
  const unanswered = new Set<HttpBindings["outgoing"]>();

  function strikes(fault: Fault, c: Context) {
    if (fault.count === 0 || !covers(fault, c) || random.fraction() >= fault.rate) return false;
    if (fault.count) fault.count -= 1;
    return true;
  }

  async function inflict(fault: Fault, c: Context<Env>, next: Next) {
    const { outgoing } = c.env;
    switch (fault.kind) {
      case "rate-limit":
        return errorReply(429, "rate_limited", { "Retry-After": String(fault.retry_after) });
      case "error":
        return errorReply(fault.status, "sandbox_fault");
      case "html":
        return new Response(`<html><body><h1>Gateway says ${fault.status}</h1></body></html>`, {
          status: fault.status,
          headers: { "Content-Type": "text/html" },
        });
      case "no-answer":
        unanswered.add(outgoing);
        if (!outgoing.destroyed) await once(outgoing, "close");
        unanswered.delete(outgoing);
        return RESPONSE_ALREADY_SENT;
      case "lost-reply":
        await next();
        outgoing.destroy();
        return;
      case "cut-off": {
        await next();
        const whole = await c.res.text();
        if (whole) c.res = new Response(whole.slice(0, whole.length / 2), c.res);
      }
    }
  }

  /** Every latency that applies adds up; of the other kinds, the oldest that applies is used. */
  const middleware: MiddlewareHandler<Env> = async (c, next) => {
    for (const fault of faults) {
      if (fault.kind !== "latency" || !strikes(fault, c)) continue;
      await sleep(fault.ms, null, { ref: false });
      if (!store.isOpen()) return RESPONSE_ALREADY_SENT;
    }
    const fault = faults.find((fault) => fault.kind !== "latency" && strikes(fault, c));
    return fault ? inflict(fault, c, next) : next();
  };

  return {
    middleware,
    add: (fault: Fault) => void faults.push(fault),
    list: () => faults.filter(({ count }) => count !== 0),
    clear() {
      faults = [];
      for (const outgoing of unanswered) outgoing.destroy();
    },
  };
}
