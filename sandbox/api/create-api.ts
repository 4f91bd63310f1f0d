import type { RequestListener } from "node:http";
import { getRequestListener, type HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import type { AddressRule } from "../engine/address-rule";
import type { Engine } from "../engine/start-engine";
import type { Receivers } from "../receivers/open-receivers";
import { Refusal } from "../refusal";
import type { World } from "../world";
import { controlRoutes } from "./control-routes";
import { countCalls } from "./count-calls";
import { createFaults } from "./faults";
import { feedRoutes } from "./feed-routes";
import { receiverRoutes } from "./receiver-routes";
import { requireKey } from "./require-key";
import { webhookRoutes } from "./webhook-routes";

type Parts = { key: string; engine: Engine; addressRule: AddressRule; receivers: Receivers };

export function createApi(world: World, parts: Parts): RequestListener {
  const { key, engine, addressRule, receivers } = parts;
  const faults = createFaults(world);
  const calls = countCalls();

  const app = new Hono<{ Bindings: HttpBindings }>()
    .use("/v1/*", calls.middleware, faults.middleware)
    .use(requireKey(key))
    .use(async (c, next) => {
      await next();
      if (c.req.method === "POST") engine.wake();
    })
    .route("/v1/webhooks", webhookRoutes(world, engine, addressRule))
    .route("/v1/webhook-events", feedRoutes(world))
    .route("/sandbox", controlRoutes(world, { engine, faults, calls }))
    .route("/sandbox/receivers", receiverRoutes(world, receivers))
    .notFound((c) => c.json({ error: { code: "no_such_route", message: "No such route." } }, 404))
    .onError((error, c) => {
      if (error instanceof Refusal) {
        return c.json({ error: { code: error.code, message: error.message } }, error.status);
      }
      console.error(error);
      return c.json({ error: { code: "internal", message: error.message } }, 500);
    });

  // Tests run the sandbox in their own process, whose Request and Response must stay Node's.
  const listener = getRequestListener(app.fetch, { overrideGlobalObjects: false });
  return (request, response) => void listener(request, response);
}
