import { fateOf } from "@/domain/fate";
import type { Context } from "@/server/context";
import type { Event } from "@/server/database/generated/sqlite/client";
import { groupBy } from "@/server/mirror/group-by";
import type { Chronicle } from "./read-chronicles";

export type Judged = Pick<Event, "id" | "sursaId" | "type" | "createdAt">;

/** The fate of each of a few events at each of the endpoints. */
export async function judgeEvents<Row extends Judged>(
  { db }: Context,
  events: Row[],
  endpoints: Chronicle[],
) {
  if (!endpoints[0]) return events.map((event) => ({ event, fates: [] }));
  const deliveries = await db.delivery.findMany({
    where: {
      eventId: { in: events.map((event) => event.sursaId) },
      // Naming many endpoints would have SQLite search once for each pair.
      ...(endpoints[1]
        ? { organizationId: endpoints[0].organizationId }
        : { endpointId: endpoints[0].id }),
    },
    select: { id: true, eventId: true, endpointId: true, state: true },
  });
  const newestFirst = deliveries.sort((a, b) => b.id - a.id);
  const byPair = groupBy(newestFirst, ({ endpointId, eventId }) => `${endpointId} ${eventId}`);
  return events.map((event) => ({
    event,
    fates: endpoints.map((endpoint) => ({
      ...fateOf(event, endpoint.history, byPair.get(`${endpoint.id} ${event.sursaId}`) ?? []),
      endpoint,
      event,
    })),
  }));
}
