import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";

/**
 * Notes when an overlap ends by our own reckoning. Unless told to `replace` it, a note that is
 * still running stays, and the answer is false: so of two rotations at once, one goes ahead.
 */
export async function noteOverlap(
  { db, now, organization }: Scope,
  { id: endpointId }: Endpoint,
  endsAt: number,
  replace: boolean,
) {
  const organizationId = organization.id;
  await db.overlapEstimate.upsert({
    where: { endpointId },
    create: { endpointId, organizationId, endsAt: 0 },
    update: { organizationId },
  });
  const { count } = await db.overlapEstimate.updateMany({
    where: { endpointId, endsAt: replace ? undefined : { lte: now() } },
    data: { endsAt },
  });
  return count > 0;
}

/** Drops the note once the mirror holds Sursa's own word, which also follows a revoke made there. */
export async function yieldToMirror({ db }: Scope, { id }: Endpoint, reported?: number | null) {
  if (reported && (await db.endpoint.count({ where: { id, previousSecretExpiresAt: reported } }))) {
    await db.overlapEstimate.deleteMany({ where: { endpointId: id } });
  }
}
