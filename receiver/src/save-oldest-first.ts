import { setImmediate } from "node:timers/promises";
import type { SursaEvent } from "./event.ts";
import type { EventStore } from "./store.ts";

/** Stores a list that may run either way, so that each object's last event is stored last. */
export async function saveOldestFirst(
  events: SursaEvent[],
  store: EventStore,
  /** Which way the list is taken to run when all its events share one timestamp. */
  usualOrder: "newest-first" | "oldest-first",
): Promise<number> {
  const timed = events.map((event) => ({ event, at: Date.parse(event.createdAt ?? "") || 0 }));
  const span = (timed.at(-1)?.at ?? 0) - (timed[0]?.at ?? 0);
  // Events share timestamps, and then their place in the list is all that orders them.
  if (span < 0 || (span === 0 && usualOrder === "newest-first")) timed.reverse();
  timed.sort((a, b) => a.at - b.at);

  let stored = 0;
  for (const { event } of timed) {
    if (await store.saveOnce(event)) stored++;
    // A synchronous store would otherwise hold up deliveries until the whole list is in.
    await setImmediate();
  }
  return stored;
}
