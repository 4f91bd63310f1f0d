"use client";

import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { objectName, type EventRow } from "@/domain/event";
import { paths } from "@/domain/paths";

/** The object that an event is about, as a link to its timeline. */
export function ObjectLink({ event }: { event: EventRow }) {
  const { slug } = useOrganization();
  if (!event.objectId) return objectName(event);
  return (
    <Link href={paths.object(slug, event.objectId)} prefetch={false} className="link relative">
      {objectName(event)}
    </Link>
  );
}
