import { source } from "@/components/live/source";
import type { OrganizationSettings } from "@/domain/organization";
import { paths } from "@/domain/paths";

export const organizationSource = (org: string) =>
  source<OrganizationSettings>(paths.settings(org));
