"use client";

import Link from "next/link";
import type { ComponentProps } from "react";
import { ExportLinks } from "@/components/exports/export-links";
import { useLive, usePreloaded } from "@/components/live/use-live";
import { useQueryAddress } from "@/components/live/use-query-address";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { syncSource } from "@/components/shell/sync-source";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/clock";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pager } from "@/components/ui/pager";
import { counted } from "@/domain/count";
import type { EventRow } from "@/domain/event";
import { eventQuery } from "@/domain/event-filter";
import { paths } from "@/domain/paths";
import { EventFilters } from "./event-filters";
import { eventExportUrl, eventsSource } from "./event-sources";
import { ObjectLink } from "./object-link";

const noRows: EventRow[] = [];

function EventTable({ rows, ...table }: ComponentProps<"table"> & { rows: EventRow[] }) {
  const { slug } = useOrganization();
  return (
    <table aria-label="Events" className="data-table table-fixed" {...table}>
      <thead>
        <tr>
          <th>Type</th>
          <th className="w-[30%]">Object</th>
          <th className="w-80 max-md:hidden">Id</th>
          <th className="w-24 text-right sm:w-28">Time</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((event) => (
          <tr key={event.id}>
            <td className="truncate">
              <Link
                href={paths.event(slug, event.id)}
                prefetch={false}
                className="row-link font-medium"
              >
                {event.type}
              </Link>
            </td>
            <td className="truncate">
              <ObjectLink event={event} />
            </td>
            <td className="truncate font-mono text-xs text-muted max-md:hidden">{event.id}</td>
            <td className="text-right text-muted">
              <Time at={event.createdAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function NoEvents({ filtered, onClear }: { filtered: boolean; onClear: () => void }) {
  const { lastGoodAt, firstSync } = usePreloaded(syncSource(useOrganization().slug));
  const isUnread = lastGoodAt === null || firstSync !== null;
  if (filtered) {
    return (
      <EmptyState
        title="No event matches"
        action={<Button onClick={onClear}>Clear filters</Button>}
      >
        {isUnread && "The feed has not been read in full yet."}
      </EmptyState>
    );
  }
  return isUnread ? (
    <EmptyState title="Not read yet">The events appear here once Sursa has listed them.</EmptyState>
  ) : (
    <EmptyState title="No events yet">
      The next change in Sursa will show up here, whether an endpoint subscribes to it or not.
    </EmptyState>
  );
}

export function EventFeed() {
  const { slug } = useOrganization();
  const { query, change, turnPage, clear } = useQueryAddress(eventQuery);
  const source = eventsSource(slug, query);
  const { data: page, error, isPlaceholderData } = useLive(source, { keepPrevious: true });
  const view = isPlaceholderData ? "loading" : source.url;
  const { rows, unseen, catchUp, hold } = useSteadyRows(page?.rows ?? noRows, ({ id }) => id, view);

  return (
    <>
      <PageHeader
        title="Events"
        badge={
          unseen > 0 && (
            <button type="button" className="link text-sm" onClick={catchUp}>
              Show {counted(unseen, "new event")}
            </button>
          )
        }
        actions={page && <ExportLinks url={eventExportUrl(slug, query)} />}
      />
      <div className="space-y-3">
        <EventFilters query={query} onChange={change} />
        {error && !page && (
          <Notice tone="bad" role="alert" action={<Button onClick={clear}>Clear filters</Button>}>
            {error.message}
          </Notice>
        )}
        {page && (
          <>
            <div className="card overflow-hidden" aria-busy={isPlaceholderData}>
              {rows.length > 0 ? (
                <EventTable rows={rows} {...hold} />
              ) : (
                <NoEvents filtered={Object.keys(query).length > 0} onClear={clear} />
              )}
            </div>
            <Pager page={page} onMove={turnPage} />
          </>
        )}
      </div>
    </>
  );
}
