import { usePathname, useSearchParams } from "next/navigation";
import { useOrganization } from "@/components/shell/organization";
import {
  filtersOf,
  readDeliveryQuery,
  readOpenDelivery,
  writeDeliveryQuery,
  type DeliveryQuery,
} from "@/domain/delivery-filter";
import { paths } from "@/domain/paths";
import type { DeliveryRef } from "./delivery-sources";

function openInPath(path: string, endpointId: string) {
  const id = /\/endpoints\/[^/]+\/deliveries\/([^/]+)$/.exec(path)?.[1];
  return id === undefined ? null : { endpointId, id: decodeURIComponent(id) };
}

/**
 * The filters, the page and the open delivery, all kept in the URL. They change through the History
 * API, which Next follows without rendering the page again on the server. Without an endpoint, it
 * is the address of the organization's deliveries.
 */
export function useDeliveryAddress(endpointId?: string) {
  const { slug } = useOrganization();
  const search = useSearchParams();
  const path = usePathname();
  const query = readDeliveryQuery(search);
  const open = endpointId === undefined ? readOpenDelivery(search) : openInPath(path, endpointId);

  function href(delivery: DeliveryRef | null, next = query) {
    const filters = writeDeliveryQuery(next);
    if (endpointId !== undefined) {
      return (
        (delivery ? paths.delivery(slug, delivery) : paths.endpoint(slug, endpointId)) + filters
      );
    }
    if (!delivery) return paths.deliveries(slug) + filters;
    const drawer = new URLSearchParams({ delivery: delivery.id, of: delivery.endpointId });
    return `${paths.deliveries(slug)}${filters}${filters ? "&" : "?"}${drawer}`;
  }
  const go = (url: string) => history.pushState(null, "", url);

  return {
    query,
    /** What the server's `deliveryFilter` takes for this list: no page, and the page's endpoint. */
    filter: { ...filtersOf(query), endpointId: endpointId ?? query.endpointId },
    open,
    hrefOf: (delivery: DeliveryRef) => href(delivery),
    // Moving between deliveries leaves one entry, so that Back always returns to the list.
    setOpen: (delivery: DeliveryRef | null) =>
      open && delivery ? history.replaceState(null, "", href(delivery)) : go(href(delivery)),
    /** A change of filter starts again from the newest page. */
    change: (change: DeliveryQuery) => go(href(open, { ...filtersOf(query), ...change })),
    clear: () => go(href(open, {})),
  };
}
