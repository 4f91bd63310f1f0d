import { disabledSpans } from "@/domain/disabled-spans";
import type { EndpointHistory } from "@/domain/fate";
import type { Context } from "@/server/context";
import type { Disabling, Event, Prisma } from "@/server/database/generated/sqlite/client";
import { subscriptionsOf } from "@/server/mirror/subscriptions-of";

/** An endpoint, by our own id, with what the fate rule needs to know of it. */
export type Chronicle = {
  id: number;
  organizationId: number;
  sursaId: string;
  history: EndpointHistory;
  /** Whether someone has let go of this event, if it was never sent. */
  isDismissed: (event: Pick<Event, "id" | "createdAt">) => boolean;
};

/** Any later attempt at the endpoint shows that it was enabled again. */
export async function closeDisabling({ db }: Context, { endpointId, since, until }: Disabling) {
  if (until !== null) return { since, until };
  const next = await db.attempt.findFirst({
    where: { endpointId, startedAt: { gt: since } },
    orderBy: { startedAt: "asc" },
    select: { startedAt: true },
  });
  return { since, until: next?.startedAt ?? Infinity };
}

export async function readChronicles(
  context: Context,
  organizationId: number,
  where: Prisma.EndpointWhereInput = {},
): Promise<Chronicle[]> {
  const sync = await context.db.organizationSync.findUnique({
    where: { organizationId },
    select: { eventsPrunedUntil: true },
  });
  const endpoints = await context.db.endpoint.findMany({
    where: { ...where, organizationId },
    include: {
      versions: { orderBy: [{ since: "asc" }, { id: "asc" }] },
      periods: true,
      disablings: true,
      neverSentDismissals: true,
      head: { select: { createdAt: true } },
      latest: { select: { createdAt: true } },
    },
  });
  return Promise.all(
    endpoints.map(async (endpoint) => {
      const { id, sursaId, versions, head, latest, pendingCount, status } = endpoint;
      const gones = await Promise.all(
        endpoint.disablings.map((row) => closeDisabling(context, row)),
      );
      const mayHideQueue = pendingCount === 1 || (pendingCount === 0 && status === "paused");
      return {
        id,
        organizationId,
        sursaId,
        history: {
          createdAt: endpoint.createdAt,
          goneAfter: endpoint.deletedAt === null ? null : endpoint.seenAt,
          versions: versions.map((row) => ({ ...row, eventTypes: subscriptionsOf(row) })),
          disabled: disabledSpans(versions, gones),
          read: endpoint.periods,
          prunedBefore: Math.max(endpoint.prunedUntil ?? 0, sync?.eventsPrunedUntil ?? 0) + 1,
          unlistedSince: mayHideQueue ? ((head ?? latest)?.createdAt ?? null) : null,
        },
        isDismissed: (event) =>
          endpoint.neverSentDismissals.some(
            ({ since, until, lastEventId }) =>
              since <= event.createdAt && event.createdAt < until && event.id <= lastEventId,
          ),
      };
    }),
  );
}
