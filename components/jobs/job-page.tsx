"use client";

import Link from "next/link";
import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { PageHeader } from "@/components/ui/page-header";
import { paths } from "@/domain/paths";
import { formatSpan } from "@/domain/time";
import { CancelJobButton } from "./cancel-job-button";
import { JobItems } from "./job-items";
import { JobReport } from "./job-report";
import { jobSource } from "./job-sources";

export function JobPage({ jobId }: { jobId: number }) {
  const { slug } = useOrganization();
  const job = usePreloaded(jobSource(slug, jobId));
  const { name, source, startedBy, startedAt, endedAt } = job;
  return (
    <>
      <PageHeader
        title={name}
        above={
          <Link href={paths.jobs(slug)} prefetch={false} className="text-muted hover:text-ink">
            Jobs
          </Link>
        }
        actions={endedAt === null && <CancelJobButton jobId={jobId} />}
      >
        Started by {startedBy} <Time at={startedAt} />
        {source && `, from ${source}`}.
        {endedAt !== null && ` It took ${formatSpan(endedAt - startedAt)}.`}
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-x-8 gap-y-5 xl:grid-cols-2">
        <div className="space-y-4">
          <JobReport job={job} />
        </div>
        <JobItems job={job} />
      </div>
    </>
  );
}
