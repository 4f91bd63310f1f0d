import { source } from "@/components/live/source";
import type { JobDetail, JobItemPage, JobSummary } from "@/domain/job";
import { paths } from "@/domain/paths";
import type { RecoveryPlan } from "@/domain/recovery-plan";

function search(fields: Record<string, string | undefined>) {
  const given = Object.entries(fields).flatMap(([key, value]) => (value ? [[key, value]] : []));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : "";
}

export const recoverySource = (org: string, endpointId?: string) =>
  source<RecoveryPlan>(`${paths.overview(org)}/recovery${search({ endpointId })}`);

export const recentJobsSource = (org: string, endpointId?: string) =>
  source<JobSummary[]>(`${paths.jobs(org)}/recent${search({ endpointId })}`);

export const jobsSource = (org: string, cursor: { before?: string; after?: string }) =>
  source<{ rows: JobSummary[]; newer: string | null; older: string | null }>(
    paths.jobs(org) + search(cursor),
  );

export const jobSource = (org: string, id: number) => source<JobDetail>(paths.job(org, id));

export const jobItemsSource = (org: string, id: number, page: { state?: string; after?: string }) =>
  source<JobItemPage>(`${paths.job(org, id)}/items${search(page)}`);
