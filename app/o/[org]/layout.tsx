import type { ReactNode } from "react";
import { entry, Preload } from "@/components/live/preload";
import { QueryProvider } from "@/components/live/query-provider";
import { OrganizationProvider } from "@/components/shell/organization";
import { Shell } from "@/components/shell/shell";
import { syncSource } from "@/components/shell/sync-source";
import { StageProvider } from "@/components/ui/stage";
import { readSyncStatus } from "@/server/sync/read-sync-status";
import { guardPage } from "@/web/page";

type Props = { params: Promise<{ org: string }>; children: ReactNode };

export default async function OrganizationLayout({ params, children }: Props) {
  const scope = await guardPage(params, "read");
  const { id, slug, name, kind } = scope.organization;
  const organization = { slug, name, kind, role: scope.role };
  return (
    <QueryProvider>
      <OrganizationProvider value={organization}>
        <Preload entries={[entry(syncSource(slug), await readSyncStatus(scope, id))]}>
          <StageProvider>
            <Shell organization={organization} email={scope.actor.email}>
              {children}
            </Shell>
          </StageProvider>
        </Preload>
      </OrganizationProvider>
    </QueryProvider>
  );
}
