"use client";

import { FlaskConical } from "lucide-react";
import dynamic from "next/dynamic";
import { FailingChannels } from "@/components/alerts/failing-channels";
import { GoLiveSteps } from "@/components/alerts/go-live-steps";
import { OverviewCharts } from "@/components/charts/late-charts";
import { RecentJobs } from "@/components/jobs/recent-jobs";
import { RecoverAllButton } from "@/components/jobs/recover-button";
import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { PageHeader } from "@/components/ui/page-header";
import { IncidentList } from "./incident-list";
import { overviewSource } from "./overview-source";
import { Verdict } from "./verdict";

const SandboxControls = dynamic(() =>
  import("@/components/sandbox/sandbox-controls").then((module) => module.SandboxControls),
);

export function OverviewPage() {
  const { slug, kind } = useOrganization();
  const overview = usePreloaded(overviewSource(slug));
  const { incidents } = overview;
  return (
    <>
      <PageHeader
        title="Overview"
        badge={
          kind === "sandbox" && (
            <a href="#sandbox" className={buttonStyle("plain", "ml-auto xl:hidden")}>
              <FlaskConical className="size-3.5" /> Try an outage
            </a>
          )
        }
      />
      <div className="flex gap-5 max-xl:flex-col xl:items-start">
        <div className="min-w-0 flex-1 space-y-3">
          <Verdict
            overview={overview}
            action={
              incidents.some(({ endpoint }) => endpoint.state !== "disabled") && (
                <RecoverAllButton />
              )
            }
          />
          <FailingChannels />
          <IncidentList incidents={incidents} />
          {overview.endpoints.total > 0 && <OverviewCharts />}
        </div>
        <div className="grid shrink-0 grid-cols-1 items-start gap-5 empty:hidden md:max-xl:grid-cols-2 xl:w-76">
          <RecentJobs />
          {kind === "sandbox" ? <SandboxControls below={<GoLiveSteps />} /> : <GoLiveSteps />}
        </div>
      </div>
    </>
  );
}
