import { entry, Preload } from "@/components/live/preload";
import { ReconciliationPage } from "@/components/reconciliation/reconciliation-page";
import { reconciliationSource } from "@/components/reconciliation/reconciliation-sources";
import { endpointName } from "@/domain/endpoint-name";
import { reconciliationQuery } from "@/domain/reconciliation";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { reconcile, reconcileInput } from "@/server/reconciliation/reconcile";
import { runParsed } from "@/web/operation";
import { decodeParams, found, guardPage, searchReader, type PageProps } from "@/web/page";
import { endpointTitle, titleFrom } from "@/web/page-title";
import { parseInput } from "@/web/parse-input";

export const generateMetadata = titleFrom(
  async (ids, org) => `Reconciliation of ${await endpointTitle(ids, org)}`,
);

export default async function Page({ params, searchParams }: PageProps) {
  const scope = await guardPage(params, "read");
  const { endpointId } = found(parseInput(endpointInput, decodeParams(await params)));
  const endpoint = found(await findEndpoint(scope, endpointId));
  const query = reconciliationQuery.read(searchReader(await searchParams));
  // A bad filter is left for the page to explain.
  const report = await runParsed(scope, reconcileInput, reconcile, { ...query, endpointId });
  const source = reconciliationSource(scope.organization.slug, endpointId, query);
  return (
    <Preload entries={[report.ok ? entry(source, report.value) : null]}>
      <ReconciliationPage endpointId={endpointId} name={endpointName(endpoint)} />
    </Preload>
  );
}
