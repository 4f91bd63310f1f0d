"use client";

import Link from "next/link";
import { memo } from "react";
import { Sparkline } from "@/components/charts/sparkline";
import { Answer } from "@/components/deliveries/answer";
import { useOrganization } from "@/components/shell/organization";
import { Time, useClock } from "@/components/ui/clock";
import { describeReason, formatBacklog } from "@/domain/describe-endpoint";
import type { EndpointSummary } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { formatSpan } from "@/domain/time";
import { EndpointBadge } from "./endpoint-badge";
import { canResume, ResumeButton } from "./resume-button";

function Reason({ endpoint }: { endpoint: EndpointSummary }) {
  const clock = useClock();
  const { state, last, exhaustedCount, overlap } = endpoint;
  const badgeSaysAll = state === "healthy" && last !== null && exhaustedCount === 0;
  return (
    <p className="mt-0.5 line-clamp-2 text-xs wrap-anywhere text-muted empty:hidden">
      {!badgeSaysAll && describeReason(endpoint, clock)}
      {overlap && ` Its previous secret stops in ${formatSpan(overlap.endsAt - clock.now)}.`}
    </p>
  );
}

export const EndpointRow = memo(function EndpointRow({ endpoint }: { endpoint: EndpointSummary }) {
  const { slug } = useOrganization();
  const { id, name, url, backlog, last } = endpoint;
  return (
    <tr className="max-md:grid max-md:grid-cols-[auto_1fr_auto] max-md:items-center max-md:py-2 max-md:*:py-1">
      <td className="col-span-full">
        <Link
          href={paths.endpoint(slug, id)}
          prefetch={false}
          className="row-link block truncate font-medium"
        >
          {name}
        </Link>
        <p className="truncate font-mono text-xs text-muted">{url}</p>
      </td>
      <td className="col-span-full">
        <EndpointBadge endpoint={endpoint} />
        <Reason endpoint={endpoint} />
      </td>
      <td className="max-lg:hidden">
        <Sparkline endpointId={id} />
      </td>
      <td className={`tabular-nums md:text-right ${backlog?.count ? "font-medium" : "text-muted"}`}>
        {backlog ? formatBacklog(backlog) : "?"}
        <span className="md:hidden"> waiting</span>
      </td>
      <td className="truncate md:pl-8">
        {last ? (
          <>
            <Answer attempt={last} />{" "}
            <span className="text-muted">
              · <Time at={last.startedAt} />
            </span>
          </>
        ) : (
          <span className="text-muted">None</span>
        )}
      </td>
      <td className="text-right">{canResume(endpoint) && <ResumeButton endpointId={id} />}</td>
    </tr>
  );
});
