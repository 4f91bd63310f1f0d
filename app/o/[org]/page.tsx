import { volumeSource } from "@/components/charts/chart-sources";
import { readinessSource } from "@/components/alerts/alert-sources";
import { OverviewPage } from "@/components/incidents/overview-page";
import { overviewSource } from "@/components/incidents/overview-source";
import { recentJobsSource } from "@/components/jobs/job-sources";
import { entry, Preload } from "@/components/live/preload";
import { readReadiness } from "@/server/alerts/read-readiness";
import { readVolume } from "@/server/charts/read-volume";
import { readOverview } from "@/server/incidents/read-overview";
import { listRecentJobs } from "@/server/jobs/read-jobs";
import { found, guardPage, readerClock, type PageProps } from "@/web/page";

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const org = scope.organization.slug;
  const { zone } = await readerClock();
  return (
    <Preload
      entries={[
        entry(overviewSource(org), await readOverview(scope)),
        entry(volumeSource(org, zone), found(await readVolume(scope, { tz: zone }))),
        entry(recentJobsSource(org), found(await listRecentJobs(scope, {}))),
        entry(readinessSource(org), await readReadiness(scope)),
      ]}
    >
      <OverviewPage />
    </Preload>
  );
}
