"use client";

import { useState } from "react";
import { Segmented } from "@/components/ui/segmented";
import { chartKinds } from "./chart-kinds";
import { useCharts } from "./use-charts";

const options = chartKinds.map((kind) => ({
  value: kind,
  label: kind.title === "Response codes" ? "Codes" : kind.title,
}));

/** One chart at a time, as the deliveries below matter more. */
export default function EndpointCharts({ endpointId }: { endpointId: string }) {
  const { charts, rangePicker, standIn } = useCharts(endpointId);
  const [kind, setKind] = useState<(typeof chartKinds)[number]>(chartKinds[0]);
  return (
    <>
      <div className="flex justify-between gap-2 max-sm:flex-col">
        <Segmented label="Chart" options={options} value={kind} onChange={setKind} />
        {rangePicker}
      </div>
      {charts ? <kind.Chart title={kind.title} charts={charts} endpointId={endpointId} /> : standIn}
    </>
  );
}
