"use client";

import { lazy, Suspense } from "react";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { CopyButton } from "@/components/ui/copy";
import { Notice } from "@/components/ui/notice";
import { Spinner } from "@/components/ui/spinner";
import type { ReactNode } from "react";
import { eventSource } from "./event-sources";

const PayloadView = lazy(async () => ({ default: (await import("./payload-view")).PayloadView }));

/** An event's JSON under a heading. It is fetched apart from its page, as it may be megabytes. */
export function EventPayload({ eventId, children }: { eventId: string; children: ReactNode }) {
  const source = eventSource(useOrganization().slug, eventId);
  const { data: event, error } = useLive(source, { pace: "once" });
  const loading = <Spinner className="text-muted" />;
  return (
    <section className="min-w-0 space-y-2">
      <div className="flex h-8 items-center gap-3 *:first:mr-auto">
        {children}
        {event && <CopyButton text={event.json} what="the event" />}
      </div>
      {event && (
        <Suspense fallback={loading}>
          <PayloadView key={eventId} json={event.json} />
          <p className="text-xs text-muted">
            As Sursa’s feed gives it. The body that was sent and signed has other bytes, and cannot
            be rebuilt from this.
          </p>
        </Suspense>
      )}
      {!event && (error ? <Notice tone="neutral">{error.message}</Notice> : loading)}
    </section>
  );
}
