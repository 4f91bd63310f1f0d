import { Hono, type Context } from "hono";
import { z } from "zod";
import type { AddressRule } from "../engine/address-rule";
import type { Engine } from "../engine/start-engine";
import {
  attemptsOf,
  listDeliveries,
  nextAttempt,
  redeliver,
  requireDelivery,
  type Delivery,
} from "../store/deliveries";
import {
  createEndpoint,
  deleteEndpoint,
  editEndpoint,
  listEndpoints,
  requireEndpoint,
  resumeEndpoint,
  revokePreviousSecret,
  rotateSecret,
  runningOverlap,
  type Endpoint,
} from "../store/endpoints";
import { recallReply, rememberReply } from "../store/idempotency";
import { toRfc3339 } from "../time";
import type { World } from "../world";
import { jsonText, replyWithPage } from "./paging";
import { eventPattern, readBody } from "./read-input";

const fields = z.object({
  url: z.string().trim().max(2048).refine(URL.canParse, "must be an absolute URL"),
  description: z.string().max(1000),
  events: z.array(eventPattern).min(1, "must name at least one event type").max(200),
  payload: z.enum(["full", "thin"]),
});
const creation = fields.extend({
  description: fields.shape.description.default(""),
  payload: fields.shape.payload.default("full"),
});
const edit = fields.partial();
const rotation = z.object({ overlap_hours: z.number().min(0).max(168).default(24) });

function showEndpoint(world: World, endpoint: Endpoint) {
  const overlap = runningOverlap(world, endpoint);
  return {
    id: endpoint.id,
    url: endpoint.url,
    status: endpoint.status,
    description: endpoint.description,
    events: JSON.parse(endpoint.events) as string[],
    payload: endpoint.payload,
    consecutive_failures: endpoint.failures,
    previous_secret_expires_at: overlap && toRfc3339(overlap.endsAt),
    created_at: toRfc3339(endpoint.createdAt),
  };
}

function showDelivery(delivery: Delivery, next: ReturnType<typeof nextAttempt>) {
  return {
    id: String(delivery.id),
    event_id: delivery.eventId,
    event_type: delivery.eventType,
    sequence: delivery.sequence,
    status: delivery.status,
    attempts: attemptsOf(delivery),
    next_attempt_at: next?.delivery.id === delivery.id ? toRfc3339(next.dueAt) : null,
    created_at: toRfc3339(delivery.createdAt),
  };
}

export function webhookRoutes(world: World, engine: Engine, addressRule: AddressRule) {
  const named = (c: Context) => requireEndpoint(world, c.req.param("id") ?? "");
  const replyWithEndpoint = (c: Context) => c.json(showEndpoint(world, named(c)));
  const withSecret = (endpoint: Endpoint) =>
    JSON.stringify({ ...showEndpoint(world, endpoint), secret: endpoint.secret });

  return new Hono()
    .get("/", (c) =>
      replyWithPage(c, {
        read: (before, limit) => listEndpoints(world, before, limit),
        position: (endpoint) => endpoint.position,
        toJson: (endpoint) => JSON.stringify(showEndpoint(world, endpoint)),
      }),
    )
    .post("/", async (c) => {
      const input = await readBody(c, creation);
      await addressRule(new URL(input.url));
      const call = { key: c.req.header("Idempotency-Key"), request: JSON.stringify(input) };
      const reply = world.store.atomically(
        () =>
          recallReply(world, call) ??
          rememberReply(world, call, withSecret(createEndpoint(world, input))),
      );
      return jsonText(c, reply, 201);
    })
    .get("/:id", replyWithEndpoint)
    .patch("/:id", async (c) => {
      const { id, url } = named(c);
      const changes = await readBody(c, edit);
      if (changes.url && changes.url !== url) await addressRule(new URL(changes.url));
      editEndpoint(world, id, changes);
      return replyWithEndpoint(c);
    })
    .delete("/:id", (c) => {
      deleteEndpoint(world, named(c).id);
      return c.body(null, 204);
    })
    .post("/:id/test", async (c) => c.json(await engine.sendTest(named(c))))
    .post("/:id/resume", (c) => {
      resumeEndpoint(world, named(c).id);
      return replyWithEndpoint(c);
    })
    .post("/:id/rotate-secret", async (c) => {
      const { overlap_hours } = await readBody(c, rotation);
      rotateSecret(world, named(c).id, overlap_hours);
      return jsonText(c, withSecret(named(c)));
    })
    .post("/:id/revoke-previous-secret", (c) => {
      revokePreviousSecret(world, named(c).id);
      return replyWithEndpoint(c);
    })
    .get("/:id/deliveries", (c) => {
      const { id } = named(c);
      const next = nextAttempt(world, id);
      return replyWithPage(c, {
        read: (before, limit) => listDeliveries(world, id, before, limit),
        position: (delivery) => delivery.id,
        toJson: (delivery) => JSON.stringify(showDelivery(delivery, next)),
      });
    })
    .post("/:id/deliveries/:deliveryId/redeliver", (c) => {
      const endpoint = named(c);
      const delivery = requireDelivery(world, endpoint.id, Number(c.req.param("deliveryId")));
      const queued = redeliver(world, endpoint, delivery);
      return c.json(showDelivery(queued, nextAttempt(world, endpoint.id)), 202);
    });
}
