"use client";

import dynamic from "next/dynamic";

const EndpointChartsBody = dynamic(() => import("./endpoint-charts"), { ssr: false });
const OverviewChartsBody = dynamic(() => import("./overview-charts"), { ssr: false });

// Each frame has the size that its charts will fill, so nothing moves when they arrive.

export function EndpointCharts({ endpointId }: { endpointId: string }) {
  return (
    <section aria-label="Charts" className="card flex h-56 flex-col gap-2 p-3 sm:h-42">
      <EndpointChartsBody endpointId={endpointId} />
    </section>
  );
}

export function OverviewCharts() {
  return (
    <section aria-label="Charts" className="card flex h-204 flex-col gap-3 p-4 md:h-108">
      <OverviewChartsBody />
    </section>
  );
}
