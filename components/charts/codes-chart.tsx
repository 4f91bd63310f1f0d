import { isSuccess } from "@/domain/attempt";
import { counted, formatCount } from "@/domain/count";
import { BarLink, type ChartProps } from "./bar-link";

export function CodesChart({ title, charts: { codes, from, to }, endpointId }: ChartProps) {
  const most = codes[0]?.count;
  if (!most) return <p className="text-xs text-muted">No attempts in this period.</p>;
  return (
    <ul aria-label={title} className="@container -mx-1 min-h-0 flex-1 overflow-y-auto text-xs">
      {codes.map(({ code, count }) => (
        <li key={code} className="inline-block w-full align-top @xl:w-1/2">
          <BarLink
            counted={{ attempt: String(code ?? "none"), from, to }}
            endpointId={endpointId}
            aria-label={`${code ?? "No answer"}: ${counted(count, "attempt")}`}
            className="flex h-6 items-center gap-2 rounded px-1 -outline-offset-2! hover:bg-hover"
          >
            <span
              className={`w-17 shrink-0 font-mono font-medium whitespace-nowrap ${isSuccess(code) ? "text-good" : "text-bad"}`}
            >
              {code ?? "no answer"}
            </span>
            <span className="flex-1">
              <span
                className={`block h-2.5 min-w-0.5 rounded-xs ${isSuccess(code) ? "bg-good/60" : "bg-bad"}`}
                style={{ width: `${(100 * count) / most}%` }}
              />
            </span>
            <span className="w-14 text-right text-muted tabular-nums @xl:mr-4">
              {formatCount(count)}
            </span>
          </BarLink>
        </li>
      ))}
    </ul>
  );
}
