import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";

type EndpointKey = { id: number; organizationId: number };

/** A watch outlasts many polls, so that only a few of them write. */
const WATCH_SPAN = 60 * SECOND;

/** Has sync read the endpoint at once, and then in every cycle, while its page stays open. */
export async function watchEndpoint(context: Context, endpoint: EndpointKey) {
  const fresh = await context.db.endpointSync.count({
    where: { endpointId: endpoint.id, watchedUntil: { gt: context.now() + WATCH_SPAN / 2 } },
  });
  if (!fresh) await drawAttention(context, endpoint, {});
}

/** Has sync read the endpoint every second, until the outcome of an action on it is known. */
export const followEndpoint = (context: Context, endpoint: EndpointKey) =>
  drawAttention(context, endpoint, { followedAt: context.now() });

async function drawAttention(
  { db, now }: Context,
  { id: endpointId, organizationId }: EndpointKey,
  follow: { followedAt?: number },
) {
  const update = { ...follow, watchedUntil: now() + WATCH_SPAN };
  await db.endpointSync.upsert({
    where: { endpointId },
    create: { endpointId, organizationId, ...update },
    update,
  });
}
