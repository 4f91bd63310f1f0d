"use client";

import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { paths } from "@/domain/paths";
import { EventPayload } from "./event-payload";

/** A delivery's event, in its drawer. */
export function EventSection({ eventId }: { eventId: string }) {
  const { slug } = useOrganization();
  return (
    <EventPayload eventId={eventId}>
      <h3 className="font-semibold">Event</h3>
      <Link href={paths.event(slug, eventId)} prefetch={false} className="link text-sm">
        Where else did it go?
      </Link>
    </EventPayload>
  );
}
