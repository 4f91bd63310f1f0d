import { z } from "zod";
import { stringifyExact } from "./exact-json";
import * as value from "./values";

/** A receiver that answers JSON may have its answer passed on as JSON. */
const anyText = z.union([
  value.text,
  z.union([z.array(z.unknown()), z.looseObject({})], "text").transform(stringifyExact),
]);

/** What the console reads from each kind of row. A row is unreadable without its `required`. */
export const shapes = {
  endpoint: {
    required: { id: value.id, url: value.text, status: value.word },
    optional: {
      description: value.text,
      events: z.array(value.name, "a list of names"),
      payload: value.name,
      consecutive_failures: value.count,
      previous_secret_expires_at: value.time,
      created_at: value.time,
    },
  },
  delivery: {
    required: {
      id: value.id,
      event_id: value.id,
      status: value.word,
      attempts: z.array(z.unknown(), "a list").nullable(),
    },
    optional: {
      event_type: value.name,
      sequence: value.number,
      next_attempt_at: value.time,
      created_at: value.time,
    },
  },
  attempt: {
    required: { started_at: value.time, status_code: value.statusCode },
    optional: {
      attempt: value.number,
      duration_ms: value.count,
      error: anyText,
      response_body: anyText,
    },
  },
  event: {
    required: { id: value.id, type: value.name, created_at: value.time },
    optional: {
      org_id: value.id,
      object: z.object({ type: value.name, id: value.name }, "an object with a type and an id"),
    },
  },
};

export type RowKind = keyof typeof shapes;
