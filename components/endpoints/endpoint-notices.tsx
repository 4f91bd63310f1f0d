"use client";

import Link from "next/link";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { useClock } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/domain/count";
import { describeEndpoint } from "@/domain/describe-endpoint";
import type { EndpointDetail } from "@/domain/endpoint";
import { paths } from "@/domain/paths";
import { endpointLooks } from "./endpoint-badge";
import { ExhaustedList } from "./exhausted-list";
import { canResume, ResumeButton } from "./resume-button";

/** What is wrong with an endpoint, and the button that puts it right. */
export function EndpointNotices({ endpoint }: { endpoint: EndpointDetail }) {
  const { slug } = useOrganization();
  const clock = useClock();
  const { id, state, status, head, exhaustedCount, sync } = endpoint;
  return (
    <>
      {state !== "healthy" && (
        <Notice
          tone={endpointLooks[state].tone}
          action={
            <>
              {head?.last && state !== "deleted" && (
                <Link
                  href={paths.delivery(slug, head)}
                  prefetch={false}
                  scroll={false}
                  className={buttonStyle()}
                >
                  Open the blocker
                </Link>
              )}
              {/* With no word from Sursa on its status, a blocked endpoint may really be paused. */}
              {(canResume(endpoint) || (status === null && state === "blocked")) && (
                <ResumeButton endpointId={id} variant="primary" />
              )}
            </>
          }
        >
          {describeEndpoint(endpoint, clock)}
        </Notice>
      )}
      {exhaustedCount > 0 && (
        <Notice tone="warning">
          <p className="mb-1">
            Sursa gave up on {counted(exhaustedCount, "event")}, which the receiver has never
            accepted. Only a redelivery sends {exhaustedCount === 1 ? "it" : "them"} again.
          </p>
          <ExhaustedList endpoint={endpoint} />
        </Notice>
      )}
      {sync.trouble && (
        <Notice tone="warning" role="alert">
          <strong className="font-medium">These deliveries may be stale.</strong> {sync.trouble}
        </Notice>
      )}
      {sync.history === "incomplete" && (
        <Notice tone="warning">Sursa’s paging broke off, so this history is incomplete.</Notice>
      )}
    </>
  );
}
