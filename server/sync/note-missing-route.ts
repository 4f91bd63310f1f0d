import type { AssumedRoute } from "@/domain/sync-status";
import { HOUR } from "@/domain/time";
import type { Context } from "@/server/context";
import { type Lease, writeInTurn } from "@/server/mirror/write-in-turn";

/** Sursa may gain the route, or a gateway may have answered for it, so the note runs out. */
const NOTE_SPAN = HOUR;

export async function noteMissingRoute(
  context: Context,
  organizationId: number,
  route: AssumedRoute,
  lease?: Lease,
) {
  const noticedAt = context.now();
  await writeInTurn(context, lease ?? { organizationId }, (tx) =>
    tx.missingRoute.upsert({
      where: { organizationId_route: { organizationId, route } },
      create: { organizationId, route, noticedAt },
      update: { noticedAt },
    }),
  );
}

export async function readMissingRoutes({ db, now }: Context, organizationId: number) {
  const rows = await db.missingRoute.findMany({
    // Sync asks for the list in every cycle, and takes that note back itself.
    where: {
      organizationId,
      OR: [{ route: "list-endpoints" }, { noticedAt: { gt: now() - NOTE_SPAN } }],
    },
    orderBy: { route: "asc" },
  });
  return rows.map((row) => row.route as AssumedRoute);
}
