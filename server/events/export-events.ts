import { succeed, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import type { Event } from "@/server/database/generated/sqlite/client";
import { describeFilter, isoTime, type Export } from "@/server/exports/export";
import { seekBatches } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { findEvents, type EventFilter } from "./event-filter";
import { loadEvents } from "./load-events";

/** Few, as one payload may be megabytes. */
const PAYLOADS_AT_ONCE = 20;

async function* withPayloads(context: Context, batches: AsyncIterable<{ id: number }[]>) {
  for await (const batch of batches) {
    for (let start = 0; start < batch.length; start += PAYLOADS_AT_ONCE) {
      const ids = batch.slice(start, start + PAYLOADS_AT_ONCE).map(({ id }) => id);
      const events = await loadEvents(context, ids);
      if (events.length > 0) yield events;
    }
  }
}

/** Events as a file. A line of NDJSON is the feed's event and nothing more, for `receiver import`. */
export const eventFile = (
  context: Context,
  batches: AsyncIterable<{ id: number }[]>,
): Omit<Export<Event>, "name" | "audit"> => ({
  batches: withPayloads(context, batches),
  columns: {
    event_id: (event) => event.sursaId,
    type: (event) => event.type,
    created_at: (event) => isoTime(event.createdAt),
    object_type: (event) => event.objectType,
    object_id: (event) => event.objectId,
    json: (event) => event.json,
  },
  toJson: (event) => event.json,
});

export const exportEvents = async (
  scope: Scope,
  filter: EventFilter,
): Promise<Result<Export<Event>>> =>
  succeed({
    name: "events",
    audit: { action: "export.events", target: "Events", detail: describeFilter(filter) },
    ...eventFile(scope, seekBatches(await findEvents(scope, filter))),
  });
