"use client";

import type { ComponentProps, MouseEvent } from "react";
import { eventSource } from "@/components/events/event-sources";
import { usePrefetch } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { useFirstScreen } from "@/components/ui/use-first-screen";
import { deliveryName, type DeliveryPage, type DeliveryRow } from "@/domain/delivery";
import { formatDuration } from "@/domain/time";
import { Answer } from "./answer";
import { DeliveryBadge } from "./delivery-badge";
import { deliverySource, type DeliveryRef, type DeliverySpan } from "./delivery-sources";
import { SelectBox } from "./select-box";
import type { Selection } from "./use-selection";

type Props = ComponentProps<"table"> & {
  span: DeliverySpan;
  rows: DeliveryPage["rows"];
  open: DeliveryRef | null;
  hrefOf: (delivery: DeliveryRef) => string;
  onOpen: (delivery: DeliveryRef) => void;
  selection: Selection;
};

export const deliveryKey = ({ endpointId, id }: DeliveryRef) => `${endpointId} ${id}`;

export function DeliveryTable({ span, rows, open, hrefOf, onOpen, selection, ...table }: Props) {
  const { slug } = useOrganization();
  const prefetch = usePrefetch();
  const shown = useFirstScreen(20);

  function loadAhead(row: DeliveryRow) {
    prefetch(deliverySource(slug, row));
  }
  function openHere(event: MouseEvent, row: DeliveryRow) {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    loadAhead(row);
    prefetch(eventSource(slug, row.eventId));
    onOpen(row);
  }

  // On a phone a row takes two lines, so that the event's name has the width that it needs.
  return (
    <table aria-label="Deliveries" className="data-table table-fixed max-sm:block" {...table}>
      <thead className="max-sm:hidden">
        <tr>
          <th className="w-34">
            <SelectBox label="Select this page" of={rows} selection={selection} />
            State
          </th>
          <th>Event</th>
          {span === "organization" && <th className="w-[24%]">Endpoint</th>}
          <th className="w-[16%]">Code</th>
          <th className="w-20 text-right max-md:hidden">Attempts</th>
          <th className="w-20 text-right max-md:hidden">Duration</th>
          <th className="w-28 text-right">Queued</th>
        </tr>
      </thead>
      <tbody className="max-sm:block">
        {rows.slice(0, shown).map((row) => (
          <tr
            key={deliveryKey(row)}
            aria-current={open !== null && deliveryKey(open) === deliveryKey(row)}
            onPointerEnter={() => loadAhead(row)}
            onClick={(event) => openHere(event, row)}
            className="grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 gap-y-1 max-sm:grid max-sm:px-3 max-sm:py-2 max-sm:*:p-0!"
          >
            <td className="row-start-2 whitespace-nowrap">
              <SelectBox label={`Select ${deliveryName(row)}`} of={[row]} selection={selection} />
              <DeliveryBadge delivery={row} />
            </td>
            <td className="col-span-2 row-start-1 wrap-anywhere sm:truncate">
              <a href={hrefOf(row)} className="row-link font-medium" onFocus={() => loadAhead(row)}>
                {row.eventType ?? row.eventId}
                {row.sequence !== null && (
                  <span className="font-normal text-muted"> #{row.sequence}</span>
                )}
              </a>
            </td>
            {span === "organization" && (
              <td className="row-start-2 truncate text-muted">{row.endpointName}</td>
            )}
            <td className="col-start-3 row-start-2 truncate max-sm:max-w-32 max-sm:text-right">
              {row.last && <Answer attempt={row.last} />}
            </td>
            <td className="text-right text-muted tabular-nums max-md:hidden">{row.attemptCount}</td>
            <td className="text-right whitespace-nowrap text-muted tabular-nums max-md:hidden">
              {row.last?.durationMs != null && formatDuration(row.last.durationMs)}
            </td>
            <td className="col-start-3 row-start-1 text-right text-muted">
              <Time at={row.createdAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
