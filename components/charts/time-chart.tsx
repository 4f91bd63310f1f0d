import { Ban, KeyRound, Pause, Play } from "lucide-react";
import { useState, type KeyboardEvent, type ReactNode } from "react";
import { useClock } from "@/components/ui/clock";
import type { ChartInterval } from "@/domain/charts";
import { describeInterval, describeMarks, formatTick } from "@/domain/describe-charts";
import { BarLink, type ChartProps } from "./bar-link";

const markLooks = {
  paused: { Icon: Pause, tone: "text-bad" },
  disabled: { Icon: Ban, tone: "text-bad" },
  resumed: { Icon: Play, tone: "text-good" },
  rotated: { Icon: KeyRound, tone: "text-accent" },
};

/** A part of an interval's column: what it says, and which of its attempts it leads to, if any. */
type Spot = { text: string; attempt?: string; share?: number };

type Props = ChartProps & {
  /** The whole range in a line, which gives way to the interval under the pointer or focus. */
  summary: ReactNode;
  /** Labels of the vertical axis, by their distance from the top, out of 100. */
  scale: { y: number; label: string }[];
  /** An interval's spots, from the top. Every interval has the same number. */
  spotsOf: (interval: ChartInterval) => Spot[];
  /** SVG shapes, in a box that is one unit wide for each interval, and 100 high. */
  children: ReactNode;
};

const moves: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
};

/** The chart is one stop for Tab, and the arrows move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>, column: number, row: number) {
  const move = moves[event.key];
  if (!move || event.altKey || event.metaKey) return;
  event.preventDefault();
  const nearest = (parent: Element | undefined, index: number) =>
    parent?.children[Math.max(0, Math.min(parent.children.length - 1, index))];
  const spot = nearest(nearest(event.currentTarget, column + move[0]), row + move[1]);
  if (spot instanceof HTMLElement) spot.focus();
}

function Marks({ intervals }: { intervals: ChartInterval[] }) {
  return (
    <div aria-hidden className="pointer-events-none absolute inset-0 flex">
      {intervals.map(({ start, marks }) => (
        <div key={start} className="relative flex min-w-0 flex-1 flex-col items-center">
          {marks.map(({ kind }) => {
            const { Icon, tone } = markLooks[kind];
            return (
              <Icon
                key={kind}
                className={`relative size-3.5 shrink-0 rounded-sm bg-surface p-px ${tone}`}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}

function TimeAxis({ intervals }: { intervals: ChartInterval[] }) {
  const { zone } = useClock();
  const every = Math.round(intervals.length / 4);
  return (
    <div aria-hidden className="col-start-2 flex h-4 text-[11px] leading-5 text-muted">
      {intervals.map((interval, index) => (
        <span key={interval.start} className="w-0 flex-1 whitespace-nowrap">
          {index % every === 0 && formatTick(interval, zone)}
        </span>
      ))}
    </div>
  );
}

/** What the charts over time share: the readout, axes, marks, and a spot to point at or focus. */
export function TimeChart({
  title,
  charts: { intervals },
  endpointId,
  summary,
  scale,
  spotsOf,
  children,
}: Props) {
  const { zone } = useClock();
  const [pointed, setPointed] = useState<number | null>(null);
  const [stop, setStop] = useState({ column: Infinity, row: 0 });
  const stopColumn = Math.min(stop.column, intervals.length - 1);
  const describe = (interval: ChartInterval, spots: Spot[]) =>
    `${describeInterval(interval, zone)}: ${spots.map(({ text }) => text).join(", ")}.${describeMarks(interval)}`;
  const shown = pointed === null ? undefined : intervals[pointed];

  return (
    <div className="grid min-h-0 flex-1 grid-cols-[2.25rem_minmax(0,1fr)] grid-rows-[auto_minmax(0,1fr)_auto]">
      <p className="col-span-2 mb-2 h-4 truncate text-xs text-muted tabular-nums">
        {shown ? <span className="text-ink">{describe(shown, spotsOf(shown))}</span> : summary}
      </p>
      <div aria-hidden className="relative text-[11px] leading-none text-muted tabular-nums">
        {scale.map(({ y, label }) => (
          <span
            key={y}
            className="absolute right-1.5 -translate-y-1/2 whitespace-nowrap"
            style={{ top: `${y}%` }}
          >
            {label}
          </span>
        ))}
      </div>
      <div className="relative">
        <svg
          aria-hidden
          viewBox={`0 0 ${intervals.length} 100`}
          preserveAspectRatio="none"
          className="absolute size-full overflow-visible **:[vector-effect:non-scaling-stroke]"
        >
          {scale.map(({ y }) => (
            <path key={y} d={`M0 ${y}H${intervals.length}`} className="stroke-line" />
          ))}
          <path
            d={intervals
              .map(({ marks }, x) => (marks.length > 0 ? `M${x + 0.5} 0V100` : ""))
              .join("")}
            strokeDasharray="3 3"
            className="stroke-line-strong"
          />
          {children}
        </svg>
        <Marks intervals={intervals} />
        <div
          role="group"
          aria-label={`${title}. The arrow keys move through time.`}
          className="absolute inset-0 flex"
          onKeyDown={(event) => moveFocus(event, stopColumn, stop.row)}
          onPointerLeave={() => setPointed(null)}
          onBlur={() => setPointed(null)}
        >
          {intervals.map((interval, column) => (
            <div
              key={interval.start}
              className="flex flex-1 flex-col"
              onPointerEnter={() => setPointed(column)}
            >
              {spotsOf(interval).map((spot, row) => {
                const label = describe(interval, [spot]);
                const shared = {
                  "aria-label": label,
                  title: interval.marks.length > 0 ? label : undefined,
                  tabIndex: column === stopColumn && row === stop.row ? 0 : -1,
                  style: { flex: spot.share ?? 1 },
                  className: "rounded-xs outline-offset-0! hover:bg-ink/8",
                  onFocus() {
                    setStop({ column, row });
                    setPointed(column);
                  },
                };
                if (!spot.attempt) return <span key={row} role="img" {...shared} />;
                const counted = { attempt: spot.attempt, from: interval.start, to: interval.end };
                return <BarLink key={row} counted={counted} endpointId={endpointId} {...shared} />;
              })}
            </div>
          ))}
        </div>
      </div>
      <TimeAxis intervals={intervals} />
    </div>
  );
}

/** An entry of a chart's legend. `colour` is a background class. */
export function Legend({ colour, children }: { colour: string; children: ReactNode }) {
  return (
    <span className="mr-3">
      <span className={`mr-1.5 inline-block size-2 rounded-xs ${colour}`} />
      {children}
    </span>
  );
}
