import type { ChartInterval, MarkKind } from "./charts";
import { formatCount } from "./count";
import { DAY, HOUR, partsOf } from "./time";

type Period = Pick<ChartInterval, "start" | "end">;

const dayOf = (at: number, zone: string) => partsOf(at, zone).date.replace(/ \d+$/, "");

/** A label for the axis. A whole day is named after the local day that holds most of it. */
export function formatTick({ start, end }: Period, zone: string) {
  if (end - start <= HOUR) return partsOf(start, zone).time;
  return dayOf(end - start < DAY ? start : (start + end) / 2, zone);
}

/** "25 Oct 14:00 to 15:00", with the second day too where that is another. */
export function describeInterval({ start, end }: Period, zone: string) {
  const lastDay =
    end - start < DAY && dayOf(end - 1, zone) === dayOf(start, zone) ? "" : `${dayOf(end, zone)} `;
  return `${dayOf(start, zone)} ${partsOf(start, zone).time} to ${lastDay}${partsOf(end, zone).time}`;
}

const markWords: Record<MarkKind, string> = {
  paused: "Paused",
  disabled: "Disabled",
  resumed: "Resumed",
  rotated: "Secret rotated",
};

/** " Paused: Help center and 2 more.", to follow a sentence. */
export const describeMarks = ({ marks }: Pick<ChartInterval, "marks">) =>
  marks
    .map(({ kind, endpoints: [first, ...others] }) => {
      const more = others.length > 0 ? ` and ${formatCount(others.length)} more` : "";
      return ` ${markWords[kind]}: ${first}${more}.`;
    })
    .join("");

/** "1.2K", where there is no room for more. */
export const formatCompact = (count: number) =>
  count.toLocaleString("en-US", { notation: "compact" });
