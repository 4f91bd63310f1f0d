import type { Metadata } from "next";
import type { ReactNode } from "react";
import { entry, Preload } from "@/components/live/preload";
import { QueryProvider } from "@/components/live/query-provider";
import { OrganizationProvider } from "@/components/shell/organization";
import { Shell } from "@/components/shell/shell";
import { syncSource } from "@/components/shell/sync-source";
import { StageProvider } from "@/components/ui/stage";
import { keyStateOf, nameOrganization } from "@/server/organizations/describe-organization";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { currentPerson, guard } from "@/web/guard";
import { guardPage } from "@/web/page";

type Props = { params: Promise<{ org: string }>; children: ReactNode };

/** Tabs of two organizations must not look alike. */
export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const scope = await guard((await params).org, "read");
  if (!scope.ok) return {};
  const { name, label } = nameOrganization(scope.value.organization);
  const full = label === "staging" || label === "development" ? `${name} (${label})` : name;
  // Next puts a page's title in the place of each %s, except for the page in this very folder.
  const template = `%s · ${full.replaceAll("%s", "% s")}`;
  return { title: { absolute: `Overview · ${full}`, template } };
}

export default async function OrganizationLayout({ params, children }: Props) {
  const scope = await guardPage(params, "read");
  const { id, slug, kind } = scope.organization;
  const key = keyStateOf(scope, scope.organization);
  const organization = { ...nameOrganization(scope.organization), kind, key, role: scope.role };
  const memberships = (await currentPerson())?.memberships ?? [];
  const all = memberships.map((membership) => nameOrganization(membership.organization));
  return (
    <QueryProvider>
      <OrganizationProvider value={organization}>
        <Preload entries={[entry(syncSource(slug), await readSyncStatus(scope, id))]}>
          <StageProvider>
            <Shell organization={organization} all={all} email={scope.actor.email}>
              {children}
            </Shell>
          </StageProvider>
        </Preload>
      </OrganizationProvider>
    </QueryProvider>
  );
}
