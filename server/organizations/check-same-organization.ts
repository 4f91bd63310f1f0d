import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { sursaFor } from "./sursa-for";

/**
 * Why the organization's new key must be another Sursa organization's, or null. When Sursa cannot
 * be asked just now, sync makes the same check on the feed before it writes anything.
 */
export async function whyAnotherOrganization(context: Context, organization: Organization) {
  const sursa = sursaFor(context, organization, "person");
  const feed = await sursa.listEvents({});
  if (!feed.ok) return null;

  const theirs = feed.value.rows.find((event) => event.orgId !== null)?.orgId;
  const ours = organization.sursaOrgId;
  if (theirs && ours) {
    return theirs === ours
      ? null
      : `it belongs to Sursa organization ${theirs}, and the history here is of organization ${ours}`;
  }

  // With no event to name the organization, its endpoints have to.
  const [list, known] = await Promise.all([
    sursa.listEndpoints(),
    context.db.endpoint.findMany({
      where: { organizationId: organization.id, deletedAt: null },
      select: { sursaId: true },
    }),
  ]);
  if (!list.ok || list.value.next.kind !== "end" || known.length === 0) return null;
  const listed = new Set(list.value.rows.map(({ id }) => id));
  return known.some(({ sursaId }) => listed.has(sursaId))
    ? null
    : "it sees none of the endpoints whose history is kept here";
}
