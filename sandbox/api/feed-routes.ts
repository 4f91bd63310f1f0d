import { Hono } from "hono";
import { z } from "zod";
import { eventJson } from "../event-json";
import { listFeed, requireFeedEvent } from "../store/events";
import type { World } from "../world";
import { jsonText, replyWithPage } from "./paging";
import { eventPattern, parseInput } from "./read-input";

const filters = z.object({
  type: eventPattern.default("*"),
  created_since: z.iso
    .datetime({ offset: true, error: "must be an RFC 3339 time, like 2026-10-05T10:00:00Z" })
    .transform(Date.parse)
    .default(0),
});

export function feedRoutes(world: World) {
  return new Hono()
    .get("/", (c) => {
      const { type: pattern, created_since: since } = parseInput(filters, c.req.query());
      return replyWithPage(c, {
        read: (before, limit) => listFeed(world, { pattern, since, before, limit }),
        position: (event) => event.position,
        toJson: (event) => eventJson(event, world.orgId),
      });
    })
    .get("/:id", (c) =>
      jsonText(c, eventJson(requireFeedEvent(world, c.req.param("id")), world.orgId)),
    );
}
