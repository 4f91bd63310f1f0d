import { AllDeliveries } from "@/components/deliveries/all-deliveries";
import { deliveriesSource } from "@/components/deliveries/delivery-sources";
import { entry, Preload } from "@/components/live/preload";
import { readDeliveryQuery } from "@/domain/delivery-filter";
import { listDeliveries, listDeliveriesInput } from "@/server/deliveries/list-deliveries";
import { runParsed } from "@/web/operation";
import { guardPage, searchReader, type PageProps } from "@/web/page";

export const metadata = { title: "Deliveries" };

export default async function DeliveriesPage({ params, searchParams }: PageProps) {
  const scope = await guardPage(params, "read");
  const query = readDeliveryQuery(searchReader(await searchParams));
  // A bad filter is left for the table to explain.
  const page = await runParsed(scope, listDeliveriesInput, listDeliveries, query);
  const source = deliveriesSource(scope.organization.slug, undefined, query);
  return (
    <Preload entries={[page.ok ? entry(source, page.value) : null]}>
      <AllDeliveries />
    </Preload>
  );
}
