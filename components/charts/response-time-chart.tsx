import type { AttemptFigures } from "@/domain/charts";
import { RESPONSE_LIMIT } from "@/domain/response-time";
import { formatDuration, SECOND } from "@/domain/time";
import type { ChartProps } from "./bar-link";
import { Legend, TimeChart } from "./time-chart";

/** The scale is logarithmic, from the limit at the top down to a thousandth of it. */
const yOf = (ms: number) => Math.min(100, Math.max(0, (100 * Math.log10(RESPONSE_LIMIT / ms)) / 3));

const scale = [
  { y: 0, label: `${RESPONSE_LIMIT / SECOND} s` },
  { y: yOf(SECOND), label: "1 s" },
  { y: yOf(100), label: "0.1 s" },
  { y: 100, label: "" },
];

const lines = [
  { name: "p50", stroke: "stroke-muted", colour: "bg-muted" },
  { name: "p95", stroke: "stroke-accent", colour: "bg-accent" },
] as const;

const describe = ({ p50, p95 }: AttemptFigures) =>
  p50 === null || p95 === null
    ? "no timed attempts"
    : `p50 ${formatDuration(p50)}, p95 ${formatDuration(p95)}`;

export function ResponseTimeChart(props: ChartProps) {
  const { intervals, whole } = props.charts;
  // An interval with no attempts breaks the line, and one that stands alone is a dash.
  const pathOf = (name: "p50" | "p95") =>
    intervals.map(({ [name]: ms }, x) =>
      ms === null ? "" : `${intervals[x - 1]?.[name] == null ? "M" : "L"}${x + 0.4} ${yOf(ms)}h0.2`,
    );
  return (
    <TimeChart
      {...props}
      summary={
        whole.p50 === null ? (
          "No timed attempts in this period."
        ) : (
          <>
            {lines.map(({ name, colour }) => (
              <Legend key={name} colour={colour}>
                {name} {formatDuration(whole[name] ?? 0)}
              </Legend>
            ))}
            <Legend colour="bg-bad h-px! align-middle">Sursa waits {scale[0]?.label}</Legend>
          </>
        )
      }
      scale={scale}
      spotsOf={(interval) => [
        { text: describe(interval), attempt: interval.p50 === null ? undefined : "any" },
      ]}
    >
      <path d={`M0 0H${intervals.length}`} strokeDasharray="4 3" className="stroke-bad" />
      {lines.map(({ name, stroke }) => (
        <path
          key={name}
          d={pathOf(name).join("")}
          strokeLinecap="round"
          strokeLinejoin="round"
          className={`fill-none stroke-[1.5] ${stroke}`}
        />
      ))}
    </TimeChart>
  );
}
