"use client";

import { RefreshCw } from "lucide-react";
import Link from "next/link";
import { fateLooks } from "@/components/events/fate-badge";
import { useLive } from "@/components/live/use-live";
import { useQueryAddress } from "@/components/live/use-query-address";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { PeriodFilter } from "@/components/ui/period-filter";
import { Segmented } from "@/components/ui/segmented";
import { formatCount } from "@/domain/count";
import { paths } from "@/domain/paths";
import { reconciliationQuery, type Gap, type Reconciliation } from "@/domain/reconciliation";
import { GapTable } from "./gap-table";
import { reconciliationSource } from "./reconciliation-sources";
import { Remedies } from "./remedies";
import { VerdictNotice } from "./verdict-notice";

/** A report costs as much as its period has events, so a larger one is made only when asked for. */
const LIVE_UP_TO = 5000;
const isLarge = (report?: Reconciliation) => report !== undefined && report.compared > LIVE_UP_TO;

const noGaps: Gap[] = [];

export function ReconciliationPage({ endpointId, name }: { endpointId: string; name: string }) {
  const { slug } = useOrganization();
  const { query, change, turnPage, clear } = useQueryAddress(reconciliationQuery);
  const source = reconciliationSource(slug, endpointId, query);
  const live = useLive(source, {
    keepPrevious: true,
    pace: (report) => (isLarge(report) ? "once" : "live"),
  });
  const { data: report, error, isPlaceholderData } = live;
  const view = isPlaceholderData ? "loading" : source.url;
  const { rows, hold } = useSteadyRows(report?.gaps ?? noGaps, ({ event }) => event.id, view);
  const reasons = (report?.reasons ?? []).map(({ kind, count }) => ({
    value: kind,
    label: `${fateLooks[kind].word} ${formatCount(count)}`,
  }));

  return (
    <>
      <PageHeader
        title="Reconciliation"
        above={
          <Link
            href={paths.endpoint(slug, endpointId)}
            prefetch={false}
            className="wrap-anywhere text-muted hover:text-ink"
          >
            {name}
          </Link>
        }
        actions={
          <>
            <PeriodFilter value={query} onChange={change} />
            {isLarge(report) && (
              <Button icon={RefreshCw} busy={live.isFetching} onClick={() => live.refetch()}>
                Check again
              </Button>
            )}
          </>
        }
      >
        The events in Sursa’s feed that this endpoint subscribes to, against those that it accepted.
      </PageHeader>
      {error && !report && (
        <Notice tone="bad" role="alert" action={<Button onClick={clear}>Clear filters</Button>}>
          {error.message}
        </Notice>
      )}
      {report && (
        <div className="space-y-2 aria-busy:opacity-60" aria-busy={isPlaceholderData}>
          <VerdictNotice report={report} />
          <Remedies report={report} />
        </div>
      )}
      {report && reasons.length > 0 && (
        <section className="space-y-3">
          <h2 className="font-semibold">Gaps, oldest first</h2>
          <Segmented<string | undefined>
            label="Reason"
            options={[{ value: undefined, label: "All" }, ...reasons]}
            value={query.reason?.toLowerCase()}
            onChange={(reason) => change({ reason })}
          />
          <div className="card overflow-hidden">
            {rows.length > 0 ? (
              <GapTable gaps={rows} {...hold} />
            ) : (
              <EmptyState title="No gap matches" />
            )}
          </div>
          {(query.after || report.next) && (
            <nav aria-label="Pages" className="flex justify-end gap-2">
              <Button disabled={!query.after} onClick={() => turnPage({})}>
                Oldest
              </Button>
              <Button
                disabled={!report.next}
                onClick={() => turnPage({ after: report.next ?? undefined })}
              >
                Newer
              </Button>
            </nav>
          )}
        </section>
      )}
    </>
  );
}
