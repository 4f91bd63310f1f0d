import { fail, type Result, succeed } from "@/domain/result";
import type { Transaction } from "@/server/database/database";
import type { SursaEvent } from "@/server/sursa/sursa-client";

/** Ties the organization to the first `org_id` that its events name, and refuses any other. */
export async function pinOrganization(
  tx: Transaction,
  id: number,
  events: SursaEvent[],
): Promise<Result<null>> {
  const named = events.flatMap((event) => event.orgId ?? []);
  const [first] = named;
  if (first === undefined) return succeed(null);
  const { sursaOrgId } = await tx.organization.findUniqueOrThrow({ where: { id } });
  const own = sursaOrgId ?? first;
  const other = named.find((orgId) => orgId !== own);
  if (other !== undefined) return fail({ kind: "refused", message: describeMixUp(own, other) });
  if (sursaOrgId === null)
    await tx.organization.update({ where: { id }, data: { sursaOrgId: own } });
  return succeed(null);
}

export const describeMixUp = (own: string, other: string) =>
  `The admin key reads the Sursa organization ${other}, but this history belongs to ${own}. ` +
  `Sync has stopped so that the two do not mix. Put back a key of ${own}.`;
