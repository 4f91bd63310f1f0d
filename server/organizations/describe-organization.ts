import type { KeyState, OrganizationName } from "@/domain/organization";
import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import { unsealKey } from "@/server/secrets/sealed-key";

export const nameOrganization = ({ slug, name, kind, label }: Organization): OrganizationName => ({
  slug,
  name,
  label: kind === "sandbox" ? "sandbox" : label,
});

export function keyStateOf({ settings }: Context, organization: Organization): KeyState {
  const { kind, slug, sealedKey } = organization;
  if (kind === "sandbox") return "sandbox";
  if (sealedKey === null) return "unset";
  if (slug === "default") return "environment";
  return unsealKey(sealedKey, settings.consoleSecret) === null ? "unreadable" : "stored";
}
