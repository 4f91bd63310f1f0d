import { Hourglass } from "lucide-react";
import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { Time, useClock } from "@/components/ui/clock";
import { deliveryName, type DeliveryRow } from "@/domain/delivery";
import { formatBacklog } from "@/domain/describe-endpoint";
import { describeForecast } from "@/domain/describe-forecast";
import type { EndpointSummary } from "@/domain/endpoint";
import type { Forecast } from "@/domain/forecast";
import { paths } from "@/domain/paths";
import { attemptsSpent, MAX_ATTEMPTS } from "@/domain/retry-schedule";
import { formatMoment } from "@/domain/time";

export function Blocker({ blocker }: { blocker: DeliveryRow }) {
  const { slug } = useOrganization();
  return (
    <>
      <Link
        href={paths.delivery(slug, blocker)}
        prefetch={false}
        scroll={false}
        className="link relative"
      >
        {deliveryName(blocker)}
      </Link>{" "}
      <span className="whitespace-nowrap text-muted">
        attempt {attemptsSpent(blocker.attemptCount)} of {MAX_ATTEMPTS}
      </span>
    </>
  );
}

export const waitingOf = ({ backlog }: EndpointSummary) =>
  backlog
    ? `${formatBacklog(backlog)} ${backlog.count === 1 ? "event" : "events"}`
    : "Not read yet";

export function NextAttempt({ endpoint: { state, head } }: { endpoint: EndpointSummary }) {
  const clock = useClock();
  if (state === "paused" || state === "disabled") return "None until it is resumed";
  if (state === "unknown") return "Unknown";
  if (!head) return "At the next event";
  const next = head.nextAttempt;
  if (!next || next.at <= clock.now) return "Due now";
  return (
    <>
      {next.estimated && "About "}
      {formatMoment(next.at, clock)}{" "}
      <span className="text-muted">
        <Time at={next.at} />
      </span>
    </>
  );
}

export function ForecastLine({ forecast }: { forecast: Forecast }) {
  const clock = useClock();
  return (
    <p className="flex gap-2 border-t bg-sunken px-4 py-2 text-sm">
      <Hourglass className="mt-0.75 size-3.5 shrink-0 text-warning" />
      <span>
        If this goes on and nobody steps in, {describeForecast(forecast, clock)}{" "}
        <span className="text-xs text-muted">({clock.zone})</span>
      </span>
    </p>
  );
}
