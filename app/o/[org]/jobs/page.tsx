import { jobsSource } from "@/components/jobs/job-sources";
import { JobsPage } from "@/components/jobs/jobs-page";
import { entry, Preload } from "@/components/live/preload";
import { listJobs } from "@/server/jobs/read-jobs";
import { found, guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Jobs" };

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const jobs = found(await listJobs(scope, {}));
  return (
    <Preload entries={[entry(jobsSource(scope.organization.slug, {}), jobs)]}>
      <JobsPage />
    </Preload>
  );
}
