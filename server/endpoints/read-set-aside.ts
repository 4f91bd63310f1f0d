import type { EndpointSummary } from "@/domain/endpoint";
import type { EndpointState } from "@/domain/endpoint-state";
import type { Delivery, Endpoint } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";

/** Reads what has been dismissed or retired, and gives what that leaves of any endpoint's trouble. */
export async function readSetAside({ db, organization }: Scope) {
  const where = { organizationId: organization.id };
  const [retirements, dismissals] = await Promise.all([
    db.retirement.findMany({ where }),
    db.dismissal.findMany({ where, select: { delivery: { select: { endpointId: true } } } }),
  ]);
  const retirementOf = new Map(retirements.map((row) => [row.endpointId, row]));
  const withDismissals = new Set(dismissals.map(({ delivery }) => delivery.endpointId));

  async function countExhausted({ id, exhaustedCount }: Endpoint) {
    if (exhaustedCount === 0 || !withDismissals.has(id)) return exhaustedCount;
    const open = await db.delivery.findMany({
      where: { endpointId: id, state: "exhausted", dismissal: null },
      select: { eventId: true },
    });
    return new Set(open.map(({ eventId }) => eventId)).size;
  }

  return async (
    endpoint: Endpoint & { latest: Delivery | null },
    state: EndpointState,
  ): Promise<Pick<EndpointSummary, "exhaustedCount" | "retired">> => {
    const row = retirementOf.get(endpoint.id);
    const holds =
      state === "disabled" && row?.lastAttemptAt === (endpoint.latest?.lastAttemptAt ?? null);
    return {
      exhaustedCount: await countExhausted(endpoint),
      retired: holds ? { at: row.at, by: row.by, note: row.note } : null,
    };
  };
}
