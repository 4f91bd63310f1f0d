import { fateOf } from "@/domain/fate";
import { groupBy } from "@/domain/group-by";
import type { Context } from "@/server/context";
import type { Event } from "@/server/database/generated/sqlite/client";
import type { Chronicle } from "./read-chronicles";

export type Judged = Pick<Event, "id" | "sursaId" | "type" | "createdAt">;

/** The fate of each of a few events at each of the endpoints. */
export async function judgeEvents<Row extends Omit<Judged, "id">>(
  { db }: Context,
  events: Row[],
  endpoints: Chronicle[],
) {
  const [first, second] = endpoints;
  const all = !first
    ? []
    : await db.delivery.findMany({
        where: {
          eventId: { in: events.map((event) => event.sursaId) },
          // Naming many endpoints would have SQLite search once for each pair.
          ...(second ? { organizationId: first.organizationId } : { endpointId: first.id }),
        },
        select: { id: true, eventId: true, endpointId: true, state: true },
      });
  const newestFirst = all.sort((a, b) => b.id - a.id);
  const byPair = groupBy(newestFirst, ({ endpointId, eventId }) => `${endpointId} ${eventId}`);
  return events.map((event) => ({
    event,
    fates: endpoints.map((endpoint) => {
      const deliveries = byPair.get(`${endpoint.id} ${event.sursaId}`) ?? [];
      return { ...fateOf(event, endpoint.history, deliveries), endpoint, deliveries };
    }),
  }));
}
