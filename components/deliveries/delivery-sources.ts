import { source } from "@/components/live/source";
import type { DeliveryDetail, DeliveryPage } from "@/domain/delivery";
import { writeDeliveryQuery, type DeliveryQuery } from "@/domain/delivery-filter";
import { paths } from "@/domain/paths";

export type DeliveryRef = { endpointId: string; id: string };

export const deliveriesSource = (org: string, endpointId: string, query: DeliveryQuery) =>
  source<DeliveryPage>(`${paths.endpoint(org, endpointId)}/deliveries${writeDeliveryQuery(query)}`);

export const deliverySource = (org: string, delivery: DeliveryRef) =>
  source<DeliveryDetail>(paths.delivery(org, delivery));
