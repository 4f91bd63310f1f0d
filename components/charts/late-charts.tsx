"use client";

import { late } from "@/components/ui/late";

const EndpointChartsBody = late(async () => (await import("./endpoint-charts")).default);
const OverviewChartsBody = late(async () => (await import("./overview-charts")).default);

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
