import { EndpointList } from "@/components/endpoints/endpoint-list";
import { endpointsSource } from "@/components/endpoints/endpoint-sources";
import { entry, Preload } from "@/components/live/preload";
import { listEndpoints } from "@/server/endpoints/list-endpoints";
import { guardPage, type PageProps } from "@/web/page";

export const metadata = { title: "Endpoints" };

export default async function EndpointsPage({ params }: PageProps) {
  const scope = await guardPage(params, "read");
  return (
    <Preload
      entries={[entry(endpointsSource(scope.organization.slug), await listEndpoints(scope))]}
    >
      <EndpointList />
    </Preload>
  );
}
