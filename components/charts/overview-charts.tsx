"use client";

import { chartKinds } from "./chart-kinds";
import { useCharts } from "./use-charts";

export default function OverviewCharts() {
  const { charts, rangePicker, standIn } = useCharts();
  return (
    <>
      <div className="flex items-center justify-between gap-2">
        <h2 className="font-semibold">All endpoints</h2>
        {rangePicker}
      </div>
      {charts ? (
        <div className="grid min-h-0 flex-1 auto-rows-fr grid-cols-1 gap-x-8 gap-y-4 md:grid-cols-2">
          {chartKinds.map(({ title, Chart }) => (
            <div key={title} className="flex min-h-0 flex-col">
              <h3 className="text-sm font-medium">{title}</h3>
              <Chart title={title} charts={charts} />
            </div>
          ))}
        </div>
      ) : (
        standIn
      )}
    </>
  );
}
