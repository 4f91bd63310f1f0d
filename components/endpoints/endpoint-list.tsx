"use client";

import { useState } from "react";
import { SparklinePoll } from "@/components/charts/sparkline";
import { usePreloaded } from "@/components/live/use-live";
import { useSteadyRows } from "@/components/live/use-steady-rows";
import { useOrganization } from "@/components/shell/organization";
import { useSyncStatus } from "@/components/shell/sync-status";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { PageHeader } from "@/components/ui/page-header";
import { useFirstScreen } from "@/components/ui/use-first-screen";
import { counted, formatCount } from "@/domain/count";
import type { EndpointSummary } from "@/domain/endpoint";
import { needsAttention } from "@/domain/endpoint-state";
import { AddByIdForm } from "./add-by-id-form";
import { CreateEndpointButton } from "./create-endpoint";
import { EndpointRow } from "./endpoint-row";
import { endpointsSource } from "./endpoint-sources";

const FIRST_ROWS = 50;

function summary(endpoints: EndpointSummary[]) {
  const troubled = endpoints.filter(needsAttention).length;
  const total = counted(endpoints.filter(({ state }) => state !== "deleted").length, "endpoint");
  return troubled === 0
    ? `${total}.`
    : `${total}, worst first. ${counted(troubled, "needs", "need")} attention.`;
}

function EndpointTable({ endpoints }: { endpoints: EndpointSummary[] }) {
  const [search, setSearch] = useState("");
  const [limit, setLimit] = useState(FIRST_ROWS);
  const { rows, hold } = useSteadyRows(endpoints, ({ id }) => id, String(endpoints.length));
  const shown = useFirstScreen(16);
  const wanted = search.trim().toLowerCase();
  const matches = rows.filter(({ id, name, url }) =>
    `${id} ${name} ${url}`.toLowerCase().includes(wanted),
  );
  return (
    <>
      <SparklinePoll />
      {endpoints.length > 10 && (
        <input
          type="search"
          aria-label="Filter endpoints"
          placeholder="Filter by name, URL or id"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          className="control w-full sm:w-72"
        />
      )}
      <div className="card overflow-hidden">
        <table className="data-table table-fixed" aria-label="Endpoints" {...hold}>
          <thead className="max-md:hidden">
            <tr>
              <th className="w-[28%]">Endpoint</th>
              <th>State</th>
              <th className="w-30 max-lg:hidden">Last 24 hours</th>
              <th className="w-24 text-right">Waiting</th>
              <th className="w-48 pl-8">Last result</th>
              <th className="w-28">
                <span className="sr-only">Action</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {matches.slice(0, Math.min(limit, shown)).map((endpoint) => (
              <EndpointRow key={endpoint.id} endpoint={endpoint} />
            ))}
          </tbody>
        </table>
        {matches.length === 0 && <EmptyState title="No endpoint matches" />}
      </div>
      {matches.length > limit && (
        <Button onClick={() => setLimit(Infinity)}>Show all {formatCount(matches.length)}</Button>
      )}
    </>
  );
}

export function EndpointList() {
  const endpoints = usePreloaded(endpointsSource(useOrganization().slug));
  const { lastGoodAt, missingRoutes } = useSyncStatus();
  const unlisted = missingRoutes.includes("list-endpoints");
  return (
    <>
      <PageHeader title="Endpoints" actions={<CreateEndpointButton />}>
        {endpoints.length > 0 && summary(endpoints)}
      </PageHeader>
      {unlisted && (
        <Notice tone="neutral" action={<AddByIdForm />}>
          This Sursa offers no list of endpoints, so only those added here are watched, and their
          states are estimated from their attempts.
        </Notice>
      )}
      {endpoints.length > 0 ? (
        <EndpointTable endpoints={endpoints} />
      ) : (
        <div className="card">
          {lastGoodAt === null && !unlisted ? (
            <EmptyState title="Waiting for Sursa">
              The endpoints appear here once they have been read.
            </EmptyState>
          ) : (
            <EmptyState title="No endpoints yet">
              An endpoint is an https address that Sursa posts events to. Create one to start
              receiving them.
            </EmptyState>
          )}
        </div>
      )}
    </>
  );
}
