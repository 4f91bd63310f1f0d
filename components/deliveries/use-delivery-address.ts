import { usePathname, useSearchParams } from "next/navigation";
import { useOrganization } from "@/components/shell/organization";
import {
  readDeliveryQuery,
  writeDeliveryQuery,
  type DeliveryQuery,
} from "@/domain/delivery-filter";
import { paths } from "@/domain/paths";
import type { DeliveryRef } from "./delivery-sources";

/**
 * The filters, the page and the open delivery, all kept in the URL. They change through the History
 * API, which Next follows without rendering the page again on the server.
 */
export function useDeliveryAddress(endpointId: string) {
  const { slug } = useOrganization();
  const query = readDeliveryQuery(useSearchParams());
  const openId = /\/endpoints\/[^/]+\/deliveries\/([^/]+)$/.exec(usePathname())?.[1];
  const open = openId === undefined ? null : { endpointId, id: decodeURIComponent(openId) };

  const href = (delivery: DeliveryRef | null, next = query) =>
    (delivery ? paths.delivery(slug, delivery) : paths.endpoint(slug, endpointId)) +
    writeDeliveryQuery(next);
  const go = (url: string) => history.pushState(null, "", url);

  return {
    query,
    open,
    hrefOf: (delivery: DeliveryRef) => href(delivery),
    // Moving between deliveries leaves one entry, so that Back always returns to the list.
    setOpen: (delivery: DeliveryRef | null) =>
      open && delivery ? history.replaceState(null, "", href(delivery)) : go(href(delivery)),
    /** A change of filter starts again from the newest page. */
    change: (change: DeliveryQuery) =>
      go(href(open, { ...query, before: undefined, after: undefined, ...change })),
    clear: () => go(href(open, {})),
  };
}
