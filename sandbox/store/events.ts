import { Refusal } from "../refusal";
import { DAY, SECOND } from "../time";
import type { World } from "../world";
import { queueDelivery } from "./deliveries";

const FEED_WINDOW = 30 * DAY;

/** `object` and `data` are JSON text and stay text, so that no number loses a digit. */
export type EventDraft = { type: string; object: string; data: string };
export type Event = EventDraft & { id: string; createdAt: number };
type StoredEvent = Event & { position: number };

export function stampEvent({ now, random }: World, draft: EventDraft): Event {
  // Whole seconds, as in Sursa's sample: readers must cope with events that share a timestamp.
  return { ...draft, id: `evt_${random.hex(32)}`, createdAt: Math.floor(now() / SECOND) * SECOND };
}

export function publishEvent(world: World, draft: EventDraft) {
  const { store } = world;
  return store.atomically(() => {
    const event = stampEvent(world, draft);
    const { position } = store.one<{ position: number }>(
      `INSERT INTO events (id, type, createdAt, object, data)
       VALUES (:id, :type, :createdAt, :object, :data) RETURNING position`,
      event,
    );
    const subscribers = store.all<{ id: string; lastSequence: number }>(
      `UPDATE endpoints SET lastSequence = lastSequence + 1
       WHERE status != 'disabled' AND EXISTS (SELECT 1 FROM json_each(events) WHERE ? GLOB value)
       RETURNING id, lastSequence`,
      event.type,
    );
    for (const { id, lastSequence } of subscribers) {
      queueDelivery(world, { endpointId: id, eventPosition: position, sequence: lastSequence });
    }
    return event;
  });
}

/** A queued delivery keeps its event after the feed has dropped it. */
export function eventAt({ store }: World, position: number) {
  return store.one<StoredEvent>("SELECT * FROM events WHERE position = ?", position);
}

export function requireFeedEvent({ store, now }: World, id: string) {
  const event = store.get<StoredEvent>(
    "SELECT * FROM events WHERE id = ? AND createdAt >= ?",
    id,
    now() - FEED_WINDOW,
  );
  if (!event) throw new Refusal(404, "not_found", "No event of the last 30 days has this id.");
  return event;
}

type FeedQuery = { pattern: string; since: number; before: number | undefined; limit: number };

/** Newest first. */
export function listFeed(world: World, { pattern, since, before, limit }: FeedQuery) {
  const last = before === undefined ? { createdAt: Infinity, position: 0 } : eventAt(world, before);
  if (!last) throw new Refusal(422, "invalid_cursor", "cursor: not one that this list gave out");
  return world.store.all<StoredEvent>(
    `SELECT * FROM events INDEXED BY feed
     WHERE createdAt >= ? AND (createdAt, position) < (?, ?) AND type GLOB ?
     ORDER BY createdAt DESC, position DESC LIMIT ?`,
    Math.max(since, world.now() - FEED_WINDOW),
    last.createdAt,
    last.position,
    pattern,
    limit,
  );
}
