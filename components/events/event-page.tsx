"use client";

import { useState } from "react";
import { useLive } from "@/components/live/use-live";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { ExactTime, Time } from "@/components/ui/clock";
import { Copyable } from "@/components/ui/copy";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { counted } from "@/domain/count";
import { summarizeFates } from "@/domain/summarize-fates";
import type { FateRow } from "@/domain/event";
import { EventPayload } from "./event-payload";
import { fatesSource } from "./event-sources";
import { EventsLink } from "./events-link";
import { FateList } from "./fate-list";
import { ObjectLink } from "./object-link";

const SHOWN_AT_FIRST = 25;

function Fates({ fates }: { fates: FateRow[] }) {
  const [all, setAll] = useState(false);
  const { rows, hold } = useSteadyRows(fates, ({ endpointId }) => endpointId, "fates");
  const shown = all ? rows : rows.slice(0, SHOWN_AT_FIRST);
  return (
    <section className="min-w-0 space-y-2">
      <h2 className="flex h-8 items-center font-semibold">Where it went</h2>
      <div className="card overflow-hidden">
        {rows.length > 0 ? (
          <FateList aria-label="Fates" fates={shown} {...hold} />
        ) : (
          <EmptyState title="No endpoints">There was nowhere to send this event.</EmptyState>
        )}
      </div>
      {shown.length < rows.length && (
        <button type="button" className="link text-sm" onClick={() => setAll(true)}>
          Show {counted(rows.length - shown.length, "more endpoint")}
        </button>
      )}
    </section>
  );
}

/** An event, and its fate at every endpoint. One that the mirror does not keep is not polled. */
export function EventPage({ eventId }: { eventId: string }) {
  const { data } = useLive(fatesSource(useOrganization().slug, eventId), {
    pace: (data) => (data?.mirrored ? "live" : "once"),
  });
  if (!data) return null;
  const { event, fates, mirrored } = data;
  const { tone, sentence } = summarizeFates(fates);
  return (
    <>
      <PageHeader title={event.type} above={<EventsLink />}>
        <div className="flex flex-wrap items-center gap-x-4">
          <ObjectLink event={event} />
          <span>
            <Time at={event.createdAt} />, <ExactTime at={event.createdAt} />
          </span>
          <Copyable text={event.id} />
        </div>
      </PageHeader>
      {!mirrored && (
        <Notice tone="neutral">
          This event is past the console’s retention. It was fetched from Sursa, and is not kept.
        </Notice>
      )}
      {mirrored && fates.length > 0 && <Notice tone={tone}>{sentence}</Notice>}
      <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-[minmax(0,4fr)_minmax(0,3fr)]">
        <Fates fates={fates} />
        <EventPayload eventId={event.id}>
          <h2 className="font-semibold">Payload</h2>
        </EventPayload>
      </div>
    </>
  );
}
