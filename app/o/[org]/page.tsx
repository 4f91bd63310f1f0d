import { readinessSource } from "@/components/alerts/alert-sources";
import { OverviewPage } from "@/components/incidents/overview-page";
import { overviewSource } from "@/components/incidents/overview-source";
import { entry, Preload } from "@/components/live/preload";
import { readReadiness } from "@/server/alerts/read-readiness";
import { readOverview } from "@/server/incidents/read-overview";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Overview" };

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const org = scope.organization.slug;
  return (
    <Preload
      entries={[
        entry(overviewSource(org), await readOverview(scope)),
        entry(readinessSource(org), await readReadiness(scope)),
      ]}
    >
      <OverviewPage />
    </Preload>
  );
}
