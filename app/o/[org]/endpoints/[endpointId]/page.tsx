import { deliveriesSource, deliverySource } from "@/components/deliveries/delivery-sources";
import { EndpointPage } from "@/components/endpoints/endpoint-page";
import { endpointSource } from "@/components/endpoints/endpoint-sources";
import { entry, Preload } from "@/components/live/preload";
import { readDeliveryQuery } from "@/domain/delivery-filter";
import { deliveryInput } from "@/server/deliveries/find-delivery";
import { listDeliveries, listDeliveriesInput } from "@/server/deliveries/list-deliveries";
import { readDelivery } from "@/server/deliveries/read-delivery";
import { endpointInput } from "@/server/endpoints/find-endpoint";
import { readEndpoint } from "@/server/endpoints/read-endpoint";
import { runParsed } from "@/web/operation";
import { decodeParams, found, guardPage, searchReader, type PageProps } from "@/web/page";
import { endpointTitle, titleFrom } from "@/web/page-title";

export const generateMetadata = titleFrom(endpointTitle);

/** Also the page of a delivery, which is this one with the drawer open. */
export default async function Page({ params, searchParams }: PageProps) {
  const scope = await guardPage(params, "read");
  const org = scope.organization.slug;
  const ids = decodeParams(await params);
  const query = readDeliveryQuery(searchReader(await searchParams));

  const endpoint = found(await runParsed(scope, endpointInput, readEndpoint, ids));
  const delivery = ids.deliveryId
    ? found(await runParsed(scope, deliveryInput, readDelivery, ids))
    : null;
  // A bad filter is left for the table to explain.
  const page = await runParsed(scope, listDeliveriesInput, listDeliveries, { ...query, ...ids });

  return (
    <Preload
      entries={[
        entry(endpointSource(org, endpoint.id), endpoint),
        page.ok ? entry(deliveriesSource(org, endpoint.id, query), page.value) : null,
        delivery && entry(deliverySource(org, delivery), delivery),
      ]}
    >
      <EndpointPage endpointId={endpoint.id} />
    </Preload>
  );
}
