"use client";

import { useRef } from "react";
import { ExportLinks } from "@/components/exports/export-links";
import { ReplayButton } from "@/components/jobs/replay-button";
import { useLive } from "@/components/live/use-live";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Pager } from "@/components/ui/pager";
import { counted } from "@/domain/count";
import type { DeliveryPage } from "@/domain/delivery";
import { isFiltered, type DeliveryQuery } from "@/domain/delivery-filter";
import { DeliveryDrawer } from "./delivery-drawer";
import { DeliveryFilters } from "./delivery-filters";
import { deliveriesSource, deliveryExportUrl } from "./delivery-sources";
import { deliveryKey, DeliveryTable } from "./delivery-table";
import { useDeliveryAddress } from "./use-delivery-address";
import { useSelection } from "./use-selection";

const noRows: DeliveryPage["rows"] = [];

function NoDeliveries({
  read,
  filtered,
  onClear,
}: {
  read: boolean;
  filtered: boolean;
  onClear: () => void;
}) {
  if (!read)
    return (
      <EmptyState title="Not read yet">
        The deliveries appear here once Sursa has listed them.
      </EmptyState>
    );
  if (filtered)
    return (
      <EmptyState
        title="No delivery matches"
        action={<Button onClick={onClear}>Clear filters</Button>}
      />
    );
  return (
    <EmptyState title="No deliveries yet">
      The next event that is subscribed to will show up here.
    </EmptyState>
  );
}

/**
 * The filters, the live table and the drawer, for one endpoint or for all. `read` is whether Sursa
 * has listed any deliveries yet.
 */
export function DeliveryBrowser({ endpointId, read }: { endpointId?: string; read: boolean }) {
  const { slug } = useOrganization();
  const span = endpointId === undefined ? "organization" : "endpoint";
  const { query, filter, open, hrefOf, setOpen, change, clear } = useDeliveryAddress(endpointId);
  const source = deliveriesSource(slug, endpointId, query);
  const { data: page, error, isPlaceholderData } = useLive(source, { keepPrevious: true });
  const view = isPlaceholderData ? "loading" : source.url;
  const { rows, unseen, catchUp, hold } = useSteadyRows(
    page?.rows ?? noRows,
    deliveryKey,
    view,
    open !== null,
  );
  const selection = useSelection(JSON.stringify(filter));
  const selected = selection.deliveries.length;
  const top = useRef<HTMLElement>(null);

  function turnPage(cursor: DeliveryQuery) {
    change(cursor);
    top.current?.scrollIntoView();
  }

  return (
    <section ref={top} id="deliveries" className="min-w-0 scroll-mt-4 space-y-3">
      <div className="flex min-h-8 flex-wrap items-center gap-x-3">
        {span === "endpoint" ? (
          <h2 className="font-semibold">Deliveries</h2>
        ) : (
          <h1 className="text-xl font-semibold tracking-tight">Deliveries</h1>
        )}
        {unseen > 0 && (
          <button type="button" className="link text-sm" onClick={catchUp}>
            Show {counted(unseen, "new delivery", "new deliveries")}
          </button>
        )}
        <div className="-mr-2.5 ml-auto flex flex-wrap items-center">
          {selected > 0 && (
            <button type="button" className="link mr-3 text-sm" onClick={selection.clear}>
              Clear {selected} selected
            </button>
          )}
          {(selected > 0 || rows.length > 0) && (
            <ReplayButton
              variant={selected > 0 ? "plain" : "quiet"}
              set={selected > 0 ? { deliveries: selection.deliveries } : { filter }}
              onStarted={selection.clear}
            />
          )}
          {page && <ExportLinks url={deliveryExportUrl(slug, filter)} />}
        </div>
      </div>
      <DeliveryFilters span={span} query={query} onChange={change} />
      {error && !page && (
        <Notice tone="bad" role="alert" action={<Button onClick={clear}>Clear filters</Button>}>
          {error.message}
        </Notice>
      )}
      {page && (
        <div className="card overflow-hidden" aria-busy={isPlaceholderData}>
          {rows.length > 0 ? (
            <DeliveryTable
              span={span}
              rows={rows}
              open={open}
              hrefOf={hrefOf}
              onOpen={setOpen}
              selection={selection}
              {...hold}
            />
          ) : (
            <NoDeliveries read={read} filtered={isFiltered(query)} onClear={clear} />
          )}
        </div>
      )}
      {page && <Pager page={page} onMove={turnPage} />}
      {open && (
        <DeliveryDrawer open={open} rows={rows} onOpen={setOpen} onClose={() => setOpen(null)} />
      )}
    </section>
  );
}
