import { Hono } from "hono";
import { z } from "zod";
import type { Engine } from "../engine/start-engine";
import { eventJson } from "../event-json";
import { Refusal } from "../refusal";
import { publishEvent, type EventDraft } from "../store/events";
import { DAY, SECOND } from "../time";
import type { World } from "../world";
import type { CallCounter } from "./count-calls";
import { faultInput, type Faults } from "./faults";
import { jsonText } from "./paging";
import { eventType, parseBody, readBody, readText } from "./read-input";

const publication = z.object({
  type: eventType,
  object: z.object({ type: z.string().min(1), id: z.string().min(1).or(z.number()) }),
  data: z.record(z.string(), z.unknown()).optional(),
});
const skip = z.object({
  seconds: z
    .number()
    .min(0)
    .max((365 * DAY) / SECOND),
});

type Parts = { engine: Engine; faults: Faults; calls: CallCounter };

export function controlRoutes(world: World, { engine, faults, calls }: Parts) {
  return new Hono()
    .post("/events", async (c) => {
      const body = await readText(c);
      const { type } = parseBody(publication, body);
      // SQLite hands a member back as it was written, digits and escapes alike.
      const members = world.store.get<Omit<EventDraft, "type">>(
        `SELECT :body -> 'object' AS object, coalesce(:body -> 'data', '{}') AS data
         WHERE json_valid(:body)`,
        { body },
      );
      if (!members) throw new Refusal(422, "invalid_request", "data: nested over 1,000 deep");
      return jsonText(c, eventJson(publishEvent(world, { type, ...members }), world.orgId), 201);
    })
    .post("/fast-forward", async (c) => {
      const { seconds } = await readBody(c, skip);
      await engine.fastForward(Math.round(seconds * SECOND));
      return c.json({ seconds });
    })
    .get("/faults", (c) => c.json({ faults: faults.list() }))
    .post("/faults", async (c) => {
      faults.add(await readBody(c, faultInput));
      return c.json({ faults: faults.list() });
    })
    .delete("/faults", (c) => {
      faults.clear();
      return c.body(null, 204);
    })
    .get("/stats", (c) => c.json(calls.stats));
}
