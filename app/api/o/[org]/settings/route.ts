import { readOrganizationSettings } from "@/server/organizations/read-organization-settings";
import { plainHandler } from "@/web/handler";

export const GET = plainHandler("read", readOrganizationSettings);
