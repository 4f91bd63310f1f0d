import type { Backlog } from "@/domain/endpoint";
import type { EndpointState } from "@/domain/endpoint-state";
import { isSubscribed } from "@/domain/event-types";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { listEventTypes } from "@/server/events/list-event-types";
import { subscriptionsOf } from "@/server/mirror/subscriptions-of";
import type { Scope } from "@/server/scope";

const ESTIMATE_CAP = 1000;

/** Subscribed events in the feed that are newer than any the endpoint has a delivery for. */
async function countUnlisted(scope: Scope, endpoint: Endpoint) {
  const { db, organization } = scope;
  const organizationId = organization.id;
  const newest = await db.delivery.findFirst({
    where: { endpointId: endpoint.id },
    orderBy: [{ createdAt: "desc" }, { id: "desc" }],
    select: { eventId: true, createdAt: true },
  });
  if (!newest) return 0;
  const event = await db.event.findUnique({
    where: { organizationId_sursaId: { organizationId, sursaId: newest.eventId } },
    select: { createdAt: true },
  });
  const patterns = subscriptionsOf(endpoint) ?? ["*"];
  const types = (await listEventTypes(scope)).filter((type) => isSubscribed(patterns, type));
  return db.event.count({
    where: { organizationId, type: { in: types }, createdAt: { gt: (event ?? newest).createdAt } },
    take: ESTIMATE_CAP,
  });
}

/** Sursa may list only deliveries that it has attempted. A stuck queue is then not shown as empty. */
export async function readBacklog(
  scope: Scope,
  endpoint: Endpoint & { head: { state: string } | null },
  state: EndpointState,
): Promise<Backlog | null> {
  const { deliveriesReadAt, pendingCount, head } = endpoint;
  if (deliveriesReadAt === null) return null;
  const listsWaiting = pendingCount > 1 || head?.state === "waiting";
  const stuck = state === "blocked" || state === "paused";
  const unlisted = stuck && !listsWaiting ? await countUnlisted(scope, endpoint) : 0;
  if (unlisted === 0) return { count: pendingCount, basis: "listed" };
  return {
    count: pendingCount + unlisted,
    basis: unlisted < ESTIMATE_CAP ? "estimated" : "at-least",
  };
}
