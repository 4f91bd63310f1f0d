import type { EventRow } from "@/domain/event";
import type { Event } from "@/server/database/generated/sqlite/client";

/** An event without its payload, which may be megabytes. */
export type EventHead = Omit<Event, "json">;

export const toEventRow = (event: Omit<EventHead, "id" | "organizationId">): EventRow => ({
  id: event.sursaId,
  type: event.type,
  createdAt: event.createdAt,
  objectType: event.objectType,
  objectId: event.objectId,
});
