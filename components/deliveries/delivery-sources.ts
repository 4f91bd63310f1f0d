import { source } from "@/components/live/source";
import type { DeliveryDetail, DeliveryPage } from "@/domain/delivery";
import { writeDeliveryQuery, type DeliveryQuery } from "@/domain/delivery-filter";
import { paths } from "@/domain/paths";

export type DeliveryRef = { endpointId: string; id: string };

/** Whose deliveries a list shows. */
export type DeliverySpan = "endpoint" | "organization";

export const deliveriesSource = (
  org: string,
  endpointId: string | undefined,
  query: DeliveryQuery,
) =>
  source<DeliveryPage>(
    endpointId === undefined
      ? paths.deliveries(org) + writeDeliveryQuery(query)
      : `${paths.endpoint(org, endpointId)}/deliveries${writeDeliveryQuery(query)}`,
  );

export const deliveryExportUrl = (org: string, filter: DeliveryQuery) =>
  source(`${paths.deliveries(org)}/export${writeDeliveryQuery(filter)}`).url;

export const endpointNamesSource = (org: string) =>
  source<{ id: string; name: string }[]>(`${paths.overview(org)}/endpoint-names`);

export const deliverySource = (org: string, delivery: DeliveryRef) =>
  source<DeliveryDetail>(paths.delivery(org, delivery));
