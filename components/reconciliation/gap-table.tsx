"use client";

import Link from "next/link";
import type { ComponentProps } from "react";
import { FateBadge } from "@/components/events/fate-badge";
import { ObjectLink } from "@/components/events/object-link";
import { useOrganization } from "@/components/shell/organization";
import { Time, useClock } from "@/components/ui/clock";
import { FEED_SPAN } from "@/domain/event";
import { paths } from "@/domain/paths";
import type { Gap } from "@/domain/reconciliation";

export function GapTable({ gaps, ...table }: ComponentProps<"table"> & { gaps: Gap[] }) {
  const { slug } = useOrganization();
  const { now } = useClock();
  return (
    <table aria-label="Gaps" className="data-table table-fixed max-sm:**:[td,th]:px-2" {...table}>
      <thead>
        <tr>
          <th className="w-30 sm:w-34">Reason</th>
          <th className="lg:w-72">Event</th>
          <th className="max-lg:hidden">Why</th>
          <th className="w-28 text-right max-sm:hidden">Happened</th>
          <th className="w-26 text-right sm:w-32">Leaves the feed</th>
        </tr>
      </thead>
      <tbody>
        {gaps.map(({ event, fate, dismissed }) => (
          <tr key={event.id}>
            <td>
              <FateBadge kind={fate.kind} />
            </td>
            <td className="truncate">
              <Link
                href={paths.event(slug, event.id)}
                prefetch={false}
                className="row-link mr-2 font-medium"
              >
                {event.type}
              </Link>
              <span className="max-sm:hidden">
                <ObjectLink event={event} />
              </span>
            </td>
            <td className="text-muted max-lg:hidden">
              {dismissed && "Dismissed. "}
              {fate.reason}
            </td>
            <td className="text-right text-muted max-sm:hidden">
              <Time at={event.createdAt} />
            </td>
            <td className="text-right text-muted">
              {event.createdAt + FEED_SPAN > now ? (
                <Time at={event.createdAt + FEED_SPAN} />
              ) : (
                "Has left"
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
