import type { Overview } from "@/domain/overview";
import type { Scope } from "@/server/scope";
import { listIncidents } from "./list-incidents";

export async function readOverview(scope: Scope): Promise<Overview> {
  const { db, organization } = scope;
  const live = { organizationId: organization.id, deletedAt: null };
  // Counted first: an endpoint that is read in between must not pass as both read and untroubled.
  const unread = await db.endpoint.count({
    where: { ...live, OR: [{ deliveriesReadAt: null }, { sync: { trouble: { not: null } } }] },
  });
  const [incidents, total] = await Promise.all([
    listIncidents(scope),
    db.endpoint.count({ where: live }),
  ]);
  return { incidents, endpoints: { total, unread } };
}
