import { isStopped } from "@/domain/endpoint-state";
import { MINUTE, SECOND } from "@/domain/time";
import type { Context } from "@/server/context";
import type { Reason } from "./reasons";

const FOLLOW_SPAN = MINUTE;
const FOLLOW_EVERY = SECOND;
/** Sursa may take a moment to act on what it has accepted. */
const SHORTEST_FOLLOW = 3 * SECOND;

const loadWatched = ({ db, now }: Context, organizationId: number) =>
  db.endpointSync.findMany({
    where: { organizationId, watchedUntil: { gt: now() }, endpoint: { deletedAt: null } },
    select: {
      endpointId: true,
      followedAt: true,
      endpoint: {
        select: { status: true, deliveriesReadAt: true, head: { select: { nextAttemptAt: true } } },
      },
    },
  });

type Watched = Awaited<ReturnType<typeof loadWatched>>[number];

function isFollowed({ followedAt, endpoint }: Watched, now: number) {
  const until = followedAt + FOLLOW_SPAN;
  if (now > until) return false;
  if ((endpoint.deliveriesReadAt ?? 0) < followedAt + SHORTEST_FOLLOW) return true;
  return (
    endpoint.head !== null &&
    !isStopped(endpoint.status) &&
    (endpoint.head.nextAttemptAt ?? 0) < until
  );
}

/** Makes the function that says which endpoints are due a reading because a person looks on. */
export function attentionFinder(context: Context, organizationId: number) {
  const asked = new Map<number, { at: number; followedAt: number }>();

  return async () => {
    const now = context.now();
    const reads: { endpointId: number; reason: Reason }[] = [];
    for (const watched of await loadWatched(context, organizationId)) {
      const { endpointId, followedAt } = watched;
      const reason = isFollowed(watched, now) ? "followed" : "watched";
      const { syncIntervalMs } = context.settings;
      const wait = reason === "followed" ? Math.min(FOLLOW_EVERY, syncIntervalMs) : syncIntervalMs;
      const last = asked.get(endpointId);
      if (last && last.followedAt === followedAt && now - last.at < wait) continue;
      asked.set(endpointId, { at: now, followedAt });
      reads.push({ endpointId, reason });
    }
    return reads;
  };
}
