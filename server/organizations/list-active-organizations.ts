import type { Context } from "@/server/context";
import type { Prisma } from "@/server/database/generated/sqlite/client";

/** A real organization stays open without its key. The sandbox rests unseen while it is not run. */
export const isActive = {
  removedAt: null,
  OR: [{ kind: "sursa" }, { sealedKey: { not: null } }],
} satisfies Prisma.OrganizationWhereInput;

export const listActiveOrganizations = ({ db }: Context) =>
  db.organization.findMany({ where: isActive, orderBy: { id: "asc" } });
