"use client";

import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { formatCount } from "@/domain/count";
import { sparklinesSource } from "./chart-sources";

const HEIGHT = 24;
const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);

/** An endpoint's attempts in each of the last 24 hours. All sparklines share one request. */
export function Sparkline({ endpointId }: { endpointId: string }) {
  const { data } = useLive(sparklinesSource(useOrganization().slug), { pace: "once" });
  if (!data) return <div className="h-6 w-24" />;
  const { succeeded = [], failed = [] } = data.find(({ id }) => id === endpointId) ?? {};
  const most = Math.max(...succeeded.map((count, hour) => count + (failed[hour] ?? 0)));
  const heightOf = (count = 0) => count && Math.max(2, (count / most) * (HEIGHT - 3));
  const bars = (counts: number[], below: number[]) =>
    counts
      .map((count, hour) =>
        count
          ? `M${hour * 4} ${HEIGHT - 1 - heightOf(below[hour])}v${-heightOf(count)}h3v${heightOf(count)}z`
          : "",
      )
      .join("");
  return (
    <svg
      role="img"
      aria-label={`Last 24 hours: ${formatCount(sum(succeeded))} succeeded, ${formatCount(sum(failed))} failed`}
      viewBox={`0 0 96 ${HEIGHT}`}
      className="h-6 w-24"
    >
      <path d={`M0 ${HEIGHT - 0.5}h95`} className="stroke-line-strong" />
      <path d={bars(succeeded, failed)} className="fill-good/60" />
      <path d={bars(failed, [])} className="fill-bad" />
    </svg>
  );
}

/** Keeps the sparklines live. Each of them polling for itself would multiply the requests. */
export function SparklinePoll() {
  useLive(sparklinesSource(useOrganization().slug));
  return null;
}
