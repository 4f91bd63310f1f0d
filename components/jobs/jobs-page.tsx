"use client";

import { useState } from "react";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pager } from "@/components/ui/pager";
import { JobList } from "./job-list";
import { jobsSource } from "./job-sources";

export function JobsPage() {
  const [cursor, setCursor] = useState({});
  const source = jobsSource(useOrganization().slug, cursor);
  const { data: page, error } = useLive(source, { keepPrevious: true });
  return (
    <div className="max-w-3xl space-y-5">
      <PageHeader title="Jobs">Recoveries and replays, newest first.</PageHeader>
      {error && (
        <Notice tone="warning" role="alert">
          {error.message}
        </Notice>
      )}
      {page && (
        <div className="card p-4">
          {page.rows.length > 0 ? (
            <JobList jobs={page.rows} />
          ) : (
            <EmptyState title="No jobs yet">
              Recover on an incident starts one, and so does Replay on a list of deliveries.
            </EmptyState>
          )}
        </div>
      )}
      {page && <Pager page={page} onMove={setCursor} />}
    </div>
  );
}
