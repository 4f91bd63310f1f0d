import { source } from "@/components/live/source";
import type { ChartRange, Charts, Sparkline, Volume } from "@/domain/charts";
import { paths } from "@/domain/paths";

export const chartsSource = (org: string, range: ChartRange, endpointId?: string) =>
  source<Charts>(
    `${paths.overview(org)}/charts?${new URLSearchParams({ range, ...(endpointId && { endpointId }) })}`,
  );

export const sparklinesSource = (org: string) =>
  source<(Sparkline & { id: string })[]>(`${paths.overview(org)}/sparklines`);

export const volumeSource = (org: string, tz: string) =>
  source<Volume>(`${paths.overview(org)}/volume?${new URLSearchParams({ tz })}`);
