import type { Context } from "@/server/context";

/** One whose key was taken out of the environment keeps its history, but rests unseen. */
export const isActive = { sealedKey: { not: null } };

export const listActiveOrganizations = ({ db }: Context) =>
  db.organization.findMany({ where: isActive, orderBy: { id: "asc" } });
