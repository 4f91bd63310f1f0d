"use client";

import type { ComponentProps, MouseEvent } from "react";
import { eventSource } from "@/components/events/event-sources";
import { usePrefetch } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import type { DeliveryRow } from "@/domain/delivery";
import { formatDuration } from "@/domain/time";
import { Answer } from "./answer";
import { DeliveryBadge } from "./delivery-badge";
import { deliverySource, type DeliveryRef } from "./delivery-sources";

type Props = ComponentProps<"table"> & {
  rows: DeliveryRow[];
  open: DeliveryRef | null;
  hrefOf: (delivery: DeliveryRef) => string;
  onOpen: (delivery: DeliveryRef) => void;
};

export const deliveryKey = ({ endpointId, id }: DeliveryRef) => `${endpointId} ${id}`;

export function DeliveryTable({ rows, open, hrefOf, onOpen, ...table }: Props) {
  const { slug } = useOrganization();
  const prefetch = usePrefetch();

  function loadAhead(row: DeliveryRow) {
    prefetch(deliverySource(slug, row));
  }
  function openHere(event: MouseEvent, row: DeliveryRow) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    prefetch(eventSource(slug, row.eventId));
    onOpen(row);
  }

  return (
    <table
      aria-label="Deliveries"
      className="data-table table-fixed max-sm:**:[td,th]:px-2"
      {...table}
    >
      <thead>
        <tr>
          <th className="w-26 sm:w-28">State</th>
          <th>Event</th>
          <th className="w-12 sm:w-[18%]">Code</th>
          <th className="w-20 text-right max-sm:hidden">Attempts</th>
          <th className="w-20 text-right max-sm:hidden">Duration</th>
          <th className="w-22 text-right sm:w-28">Queued</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr
            key={deliveryKey(row)}
            aria-current={open !== null && deliveryKey(open) === deliveryKey(row)}
            onPointerEnter={() => loadAhead(row)}
            onClick={(event) => openHere(event, row)}
          >
            <td>
              <DeliveryBadge delivery={row} />
            </td>
            <td className="truncate">
              <a href={hrefOf(row)} className="row-link font-medium" onFocus={() => loadAhead(row)}>
                {row.eventType ?? row.eventId}
                {row.sequence !== null && (
                  <span className="font-normal text-muted"> #{row.sequence}</span>
                )}
              </a>
            </td>
            <td className="truncate">{row.last && <Answer attempt={row.last} />}</td>
            <td className="text-right text-muted tabular-nums max-sm:hidden">{row.attemptCount}</td>
            <td className="text-right whitespace-nowrap text-muted tabular-nums max-sm:hidden">
              {row.last?.durationMs != null && formatDuration(row.last.durationMs)}
            </td>
            <td className="text-right text-muted">
              <Time at={row.createdAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
