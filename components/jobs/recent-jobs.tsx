"use client";

import Link from "next/link";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Panel } from "@/components/ui/panel";
import { paths } from "@/domain/paths";
import { JobList } from "./job-list";
import { recentJobsSource } from "./job-sources";

/** Running and recent jobs, of one endpoint or of all. It takes no room while there are none. */
export function RecentJobs({ endpointId }: { endpointId?: string }) {
  const { slug } = useOrganization();
  const { data: jobs } = useLive(recentJobsSource(slug, endpointId));
  if (!jobs?.length) return null;
  const all = (
    <Link href={paths.jobs(slug)} prefetch={false} className="link text-sm">
      All jobs
    </Link>
  );
  return (
    <Panel title="Jobs" action={all}>
      <JobList jobs={jobs} />
    </Panel>
  );
}
