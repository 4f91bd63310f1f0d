import type { Volume } from "./charts";
import { counted } from "./count";
import { formatDuration, formatMoment, type Clock } from "./time";

export function describeVolume({ since, succeeded, failed, p95 }: Volume, clock: Clock) {
  const start = formatMoment(since, clock);
  const when = start === "00:00" ? "Today" : `Today, counting from ${start.slice(-5)}`;
  if (succeeded + failed === 0) return `${when}: nothing has been sent.`;
  const failures = failed === 0 ? "no failed attempts" : counted(failed, "failed attempt");
  const speed = p95 === null ? "" : `, p95 response time ${formatDuration(p95)}`;
  return `${when}: ${counted(succeeded, "delivery", "deliveries")} accepted, ${failures}${speed}.`;
}
