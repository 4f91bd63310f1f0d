import { entry, Preload } from "@/components/live/preload";
import { OrganizationPage } from "@/components/organizations/organization-page";
import { organizationSource } from "@/components/organizations/organization-sources";
import { readOrganizationSettings } from "@/server/organizations/read-organization-settings";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Organization settings" };

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const settings = await readOrganizationSettings(scope);
  return (
    <Preload entries={[entry(organizationSource(settings.slug), settings)]}>
      <OrganizationPage />
    </Preload>
  );
}
