"use client";

import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { paths } from "@/domain/paths";

/** The way back to the feed, above a page's title. */
export function EventsLink() {
  const { slug } = useOrganization();
  return (
    <Link href={paths.events(slug)} prefetch={false} className="text-muted hover:text-ink">
      Events
    </Link>
  );
}
