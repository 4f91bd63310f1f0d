import { formatCount } from "@/domain/count";
import { formatCompact } from "@/domain/describe-charts";
import type { ChartProps } from "./bar-link";
import { Legend, TimeChart } from "./time-chart";

/** Successes rise from this line and failures hang from it, each to its own scale, so that three failures show beside thousands. */
const BASE = 62;
const LEAST_HEIGHT = 3;

export function AttemptsChart(props: ChartProps) {
  const { intervals, whole } = props.charts;
  const halves = [
    { outcome: "succeeded", edge: 0, fill: "fill-good/60" },
    { outcome: "failed", edge: 100, fill: "fill-bad" },
  ] as const;
  const mostOf = (outcome: "succeeded" | "failed") =>
    Math.max(...intervals.map((interval) => interval[outcome]));
  return (
    <TimeChart
      {...props}
      summary={
        whole.succeeded + whole.failed === 0 ? (
          "No attempts in this period."
        ) : (
          <>
            <Legend colour="bg-good/60">{formatCount(whole.succeeded)} succeeded</Legend>
            <Legend colour="bg-bad">{formatCount(whole.failed)} failed</Legend>
          </>
        )
      }
      scale={[
        { y: BASE, label: "0" },
        ...halves.flatMap(({ outcome, edge }) =>
          whole[outcome] > 0 ? { y: edge, label: formatCompact(mostOf(outcome)) } : [],
        ),
      ]}
      spotsOf={(interval) =>
        halves.map(({ outcome, edge }) => ({
          text: `${formatCount(interval[outcome])} ${outcome}`,
          attempt: interval[outcome] > 0 ? outcome : undefined,
          share: Math.abs(edge - BASE),
        }))
      }
    >
      {halves.map(({ outcome, edge, fill }) => {
        const most = mostOf(outcome);
        const bars = intervals.map(({ [outcome]: count }, x) => {
          const height = Math.max(LEAST_HEIGHT, (count / most) * Math.abs(edge - BASE));
          return count > 0
            ? `M${x + 0.12} ${BASE}v${Math.sign(edge - BASE) * height}h0.76V${BASE}z`
            : "";
        });
        return <path key={outcome} d={bars.join("")} className={fill} />;
      })}
    </TimeChart>
  );
}
