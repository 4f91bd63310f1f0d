import type { EndpointSummary } from "@/domain/endpoint";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";

/** Gives the running overlap of any of the organization's endpoints: Sursa's word, else ours. */
export async function readOverlaps({ db, now, organization }: Scope) {
  const at = now();
  const rows = await db.overlapEstimate.findMany({
    where: { organizationId: organization.id, endsAt: { gt: at } },
  });
  const estimates = new Map(rows.map(({ endpointId, endsAt }) => [endpointId, endsAt]));

  return ({ id, previousSecretExpiresAt }: Endpoint): EndpointSummary["overlap"] => {
    if (previousSecretExpiresAt !== null && previousSecretExpiresAt > at) {
      return { endsAt: previousSecretExpiresAt, estimated: false };
    }
    const endsAt = estimates.get(id);
    return endsAt === undefined ? null : { endsAt, estimated: true };
  };
}
