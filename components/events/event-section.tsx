"use client";

import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { CodeBlock } from "@/components/ui/code-block";
import { CopyButton } from "@/components/ui/copy";
import { Notice } from "@/components/ui/notice";
import { eventSource } from "./event-sources";

/** A delivery's event, in its drawer. */
export function EventSection({ eventId }: { eventId: string }) {
  const { data: event, error } = useLive(eventSource(useOrganization().slug, eventId), {
    pace: "once",
  });
  return (
    <section className="space-y-2">
      <div className="flex h-8 items-center justify-between">
        <h3 className="font-semibold">Event</h3>
        {event && <CopyButton text={event.json} what="the event" />}
      </div>
      {event && (
        <>
          <CodeBlock>{event.json}</CodeBlock>
          <p className="text-xs text-muted">
            As Sursa’s feed gives it. The body that was sent and signed has other bytes, and cannot
            be rebuilt from this.
          </p>
        </>
      )}
      {!event && error && <Notice tone="neutral">{error.message}</Notice>}
    </section>
  );
}
