import type { EndpointSummary } from "@/domain/endpoint";
import { severity } from "@/domain/endpoint-state";
import type { Scope } from "@/server/scope";
import { endpointSummarizer, withQueue } from "./summarize-endpoint";

const worstFirst = (a: EndpointSummary, b: EndpointSummary) =>
  severity(a) - severity(b) ||
  (a.failingSince ?? Infinity) - (b.failingSince ?? Infinity) ||
  a.name.localeCompare(b.name, "en", { numeric: true });

export async function listEndpoints(scope: Scope) {
  const [endpoints, summarize] = await Promise.all([
    scope.db.endpoint.findMany({
      where: { organizationId: scope.organization.id },
      include: withQueue,
      orderBy: { id: "asc" },
    }),
    endpointSummarizer(scope),
  ]);
  return (await Promise.all(endpoints.map(summarize))).sort(worstFirst);
}
