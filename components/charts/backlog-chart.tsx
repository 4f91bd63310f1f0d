import { formatCount } from "@/domain/count";
import { formatCompact } from "@/domain/describe-charts";
import type { ChartProps } from "./bar-link";
import { TimeChart } from "./time-chart";

export function BacklogChart(props: ChartProps) {
  const backlogs = props.charts.intervals.map(({ backlog }) => backlog);
  const most = Math.max(...backlogs);
  const yOf = (backlog: number) => 100 - (100 * backlog) / (most || 1);
  const steps = `M0 ${yOf(backlogs[0] ?? 0)}${backlogs.map((backlog) => `V${yOf(backlog)}h1`).join("")}`;
  return (
    <TimeChart
      {...props}
      summary={`Sursa lists ${formatCount(backlogs.at(-1) ?? 0)} as waiting or retrying now.`}
      scale={[{ y: 100, label: "0" }, ...(most > 0 ? [{ y: 0, label: formatCompact(most) }] : [])]}
      spotsOf={({ backlog }) => [{ text: `ended with ${formatCount(backlog)} waiting` }]}
    >
      <path d={`${steps}V100H0z`} className="fill-accent/12" />
      <path d={steps} className="fill-none stroke-accent stroke-[1.5]" />
    </TimeChart>
  );
}
