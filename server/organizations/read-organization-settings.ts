import type { OrganizationSettings } from "@/domain/organization";
import type { Scope } from "@/server/scope";
import { isSandboxWanted } from "./adopt-organizations";
import { isOwner } from "./as-owner";
import { keyStateOf, nameOrganization } from "./describe-organization";
import { isActive } from "./list-active-organizations";
import { listMemberships } from "./list-memberships";

async function readSandboxState(scope: Scope) {
  if (scope.settings.sursaAdminKey) return "off";
  if (!(await isSandboxWanted(scope))) return "removed";
  const adopted = await scope.db.organization.count({ where: { kind: "sandbox", ...isActive } });
  return adopted > 0 ? "running" : "starting";
}

export async function readOrganizationSettings(scope: Scope): Promise<OrganizationSettings> {
  const { organization, actor, settings } = scope;
  const memberships = actor.kind === "person" ? await listMemberships(scope, actor.userId) : [];
  return {
    ...nameOrganization(organization),
    key: keyStateOf(scope, organization),
    sursaOrgId: organization.sursaOrgId,
    apiHost: organization.kind === "sursa" ? new URL(settings.sursaApiUrl).host : null,
    organizations: memberships.map(({ organization, role }) => ({
      ...nameOrganization(organization),
      role,
    })),
    owner: (await isOwner(scope)) ? { sandbox: await readSandboxState(scope) } : null,
  };
}
