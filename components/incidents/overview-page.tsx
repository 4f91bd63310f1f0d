"use client";

import { usePreloaded } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { PageHeader } from "@/components/ui/page-header";
import { IncidentList } from "./incident-list";
import { overviewSource } from "./overview-source";

export function OverviewPage() {
  const { slug } = useOrganization();
  const overview = usePreloaded(overviewSource(slug));
  return (
    <>
      <PageHeader title="Overview" />
      <IncidentList incidents={overview.incidents} />
    </>
  );
}
