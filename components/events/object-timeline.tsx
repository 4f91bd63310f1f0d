"use client";

import Link from "next/link";
import { ExportLinks } from "@/components/exports/export-links";
import { useLive } from "@/components/live/use-live";
import { useQueryAddress } from "@/components/live/use-query-address";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { Time } from "@/components/ui/clock";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { Pager } from "@/components/ui/pager";
import { counted, formatCount } from "@/domain/count";
import { objectName, type TimelineEntry } from "@/domain/event";
import { eventQuery } from "@/domain/event-filter";
import { paths } from "@/domain/paths";
import { eventExportUrl, timelineSource } from "./event-sources";
import { EventsLink } from "./events-link";
import { fateLooks } from "./fate-badge";
import { FateList } from "./fate-list";

const noRows: TimelineEntry[] = [];

function Entry({ entry }: { entry: TimelineEntry }) {
  const { slug } = useOrganization();
  const { id, type, createdAt, fates, others } = entry;
  const rest = others.map(({ kind, count }) => `${fateLooks[kind].word}: ${formatCount(count)}`);
  return (
    <li className="card divide-y overflow-hidden">
      <div className="flex flex-wrap items-baseline gap-x-3 bg-sunken px-3 py-2 text-sm">
        <h2 className="font-semibold wrap-anywhere">
          <Link href={paths.event(slug, id)} prefetch={false} className="link">
            {type}
          </Link>
        </h2>
        <span className="mr-auto text-muted">
          <Time at={createdAt} />
        </span>
        {rest.length > 0 && (
          <span className="text-xs text-muted">
            {fates.length > 0 && "Other endpoints · "}
            {rest.join(" · ")}
          </span>
        )}
      </div>
      {fates.length > 0 && <FateList fates={fates} />}
    </li>
  );
}

/** Everything that has happened to one object, and where each event went. */
export function ObjectTimeline({ objectId }: { objectId: string }) {
  const { slug } = useOrganization();
  const { query, turnPage, clear } = useQueryAddress(eventQuery);
  const source = timelineSource(slug, objectId, query);
  const { data: page, error, isPlaceholderData } = useLive(source, { keepPrevious: true });
  const view = isPlaceholderData ? "loading" : source.url;
  const { rows, unseen, catchUp, hold } = useSteadyRows(page?.rows ?? noRows, ({ id }) => id, view);

  return (
    <>
      <PageHeader
        title={rows[0] ? objectName(rows[0]) : objectId}
        above={<EventsLink />}
        badge={
          unseen > 0 && (
            <button type="button" className="link text-sm" onClick={catchUp}>
              Show {counted(unseen, "new event")}
            </button>
          )
        }
        actions={rows[0] && <ExportLinks url={eventExportUrl(slug, { object: objectId })} />}
      >
        Its events, newest first, and where each one went.
      </PageHeader>
      {error && !page && (
        <Notice tone="bad" role="alert" action={<Button onClick={clear}>Show the newest</Button>}>
          {error.message}
        </Notice>
      )}
      {page && rows.length === 0 && (
        <div className="card">
          <EmptyState title="No events">
            The console holds no event about an object with this id.
          </EmptyState>
        </div>
      )}
      <ol aria-label="Timeline" aria-busy={isPlaceholderData} className="space-y-3" {...hold}>
        {rows.map((entry) => (
          <Entry key={entry.id} entry={entry} />
        ))}
      </ol>
      {page && <Pager page={page} onMove={turnPage} />}
    </>
  );
}
