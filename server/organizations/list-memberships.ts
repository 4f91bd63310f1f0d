import type { Context } from "@/server/context";
import { isActive } from "./list-active-organizations";

/** The organizations that a user may enter, real ones before the sandbox. */
export async function listMemberships({ db }: Context, userId: number) {
  const memberships = await db.membership.findMany({
    where: { userId, organization: isActive },
    select: { role: true, organization: true },
    orderBy: { organizationId: "asc" },
  });
  return memberships.toSorted(
    (a, b) => Number(a.organization.kind === "sandbox") - Number(b.organization.kind === "sandbox"),
  );
}
