import { JobPage } from "@/components/jobs/job-page";
import { jobItemsSource, jobSource } from "@/components/jobs/job-sources";
import { entry, Preload } from "@/components/live/preload";
import { jobInput } from "@/server/jobs/find-job";
import { listJobItems } from "@/server/jobs/list-job-items";
import { readJob } from "@/server/jobs/read-jobs";
import { runParsed } from "@/web/operation";
import { found, guardPage, type PageProps } from "@/web/page";
import { titleFrom } from "@/web/page-title";

export const generateMetadata = titleFrom(({ jobId }) => `Job ${jobId}`);

export default async function Page({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  const org = scope.organization.slug;
  const job = found(await runParsed(scope, jobInput, readJob, await params));
  const items = found(await listJobItems(scope, { jobId: job.id }));
  return (
    <Preload
      entries={[entry(jobSource(org, job.id), job), entry(jobItemsSource(org, job.id, {}), items)]}
    >
      <JobPage jobId={job.id} />
    </Preload>
  );
}
