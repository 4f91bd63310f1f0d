import { useState } from "react";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Segmented } from "@/components/ui/segmented";
import { Spinner } from "@/components/ui/spinner";
import { chartRanges, type ChartRange } from "@/domain/charts";
import { chartsSource } from "./chart-sources";

const options = Object.entries(chartRanges).map(([value, { label }]) => ({
  value: value as ChartRange,
  label,
}));

/** The live charts, the control for their range, and what to show while there are none. */
export function useCharts(endpointId?: string) {
  const [range, setRange] = useState<ChartRange>("24h");
  const source = chartsSource(useOrganization().slug, range, endpointId);
  const { data: charts, error } = useLive(source, { keepPrevious: true });
  return {
    charts,
    rangePicker: <Segmented label="Range" options={options} value={range} onChange={setRange} />,
    standIn: (
      <div className="grid flex-1 place-items-center text-sm text-muted">
        {error ? `The charts could not be loaded. ${error.message}` : <Spinner />}
      </div>
    ),
  };
}
