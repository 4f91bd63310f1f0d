import { parseEvent, type SursaEvent } from "./event.ts";
import { parseFeedPage } from "./feed-page.ts";
import { connectFeed, type FeedAccess } from "./feed-request.ts";
import { saveOldestFirst } from "./save-oldest-first.ts";
import type { EventStore } from "./store.ts";

const maxRestarts = 2;
const maxFruitlessPages = 500;

type ReconcileOptions = FeedAccess & {
  store: EventStore;
  /** A type, or a pattern such as `card.*`. The feed holds every type, subscribed to or not. */
  type?: string;
  /** By default, all 30 days of the feed. */
  since?: Date;
};

type Found = { events: Map<string, SursaEvent>; unreadable: Set<string> };

/**
 * Stores the feed's events that the store lacks, oldest first. If the feed cannot be read to its
 * end, it stores what it did read and then rejects with the reason.
 */
export async function reconcile(
  options: ReconcileOptions,
): Promise<{ read: number; stored: number; unreadable: number }> {
  const found: Found = { events: new Map(), unreadable: new Set() };
  const save = () => saveOldestFirst([...found.events.values()], options.store, "newest-first");
  try {
    await walkFeed(options, found);
  } catch (error) {
    if (!options.signal?.aborted) await save();
    throw error;
  }
  return { read: found.events.size, stored: await save(), unreadable: found.unreadable.size };
}

async function walkFeed(options: ReconcileOptions, found: Found): Promise<void> {
  const request = connectFeed(options);
  const query = new URLSearchParams();
  if (options.type) query.set("type", options.type);
  if (options.since) query.set("created_since", options.since.toISOString());

  const cursors = new Set<string>();
  let limit = 200;
  let restarts = 0;
  let fruitlessPages = 0;

  while (true) {
    query.set("limit", String(limit));
    const reply = await request(query);

    if (reply.outcome === "too-large") {
      if (limit === 1) throw new Error("One event in the feed is over the limit of 32 MB.");
      limit = Math.ceil(limit / 4);
      continue;
    }
    if (reply.outcome === "refused") {
      // No status is documented for an expired cursor, so any refusal of one starts the walk again.
      if (!query.has("cursor") || ++restarts > maxRestarts) throw new Error(reply.message);
      query.delete("cursor");
      cursors.clear();
      fruitlessPages = 0;
      continue;
    }

    const { rows, cursor } = parseFeedPage(reply.json);
    fruitlessPages = collect(rows, found) > 0 ? 0 : fruitlessPages + 1;
    if (cursor === undefined && rows.length >= limit) {
      throw new Error("The feed gave a full page with no next_cursor, so events may be missing.");
    }
    if (cursor === undefined || cursor === null) return;
    if (cursors.has(cursor) || fruitlessPages > maxFruitlessPages) {
      throw new Error("The feed's cursor does not advance, so events may be missing.");
    }
    cursors.add(cursor);
    query.set("cursor", cursor);
  }
}

/** Returns how many of the events had not been seen in this walk. */
function collect(rows: string[], found: Found): number {
  const before = found.events.size;
  for (const row of rows) {
    const parsed = parseEvent(row);
    if (parsed.ok) found.events.set(parsed.event.id, parsed.event);
    else found.unreadable.add(row);
  }
  return found.events.size - before;
}
