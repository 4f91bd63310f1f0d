"use client";

import Link from "next/link";
import { RedeliverButton } from "@/components/deliveries/redeliver-button";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { answerOf } from "@/domain/attempt";
import { formatCount } from "@/domain/count";
import { deliveryName } from "@/domain/delivery";
import type { EndpointDetail } from "@/domain/endpoint";
import { paths } from "@/domain/paths";

/** The events that Sursa gave up on, each with its way back. */
export function ExhaustedList({ endpoint }: { endpoint: EndpointDetail }) {
  const { slug } = useOrganization();
  const { exhausted, exhaustedCount, id, state } = endpoint;
  return (
    <ul className="space-y-1.5">
      {exhausted.map((delivery) => (
        <li key={delivery.id} className="flex min-h-8 items-center justify-between gap-3">
          <span>
            <Link
              href={paths.delivery(slug, delivery)}
              prefetch={false}
              scroll={false}
              className="link"
            >
              {deliveryName(delivery)}
            </Link>{" "}
            {delivery.last && (
              <span className="text-muted">
                last failed with {answerOf(delivery.last)}, <Time at={delivery.last.startedAt} />
              </span>
            )}
          </span>
          {delivery.queuedAgain ? (
            <span className="whitespace-nowrap text-muted">Queued again</span>
          ) : (
            state !== "deleted" && <RedeliverButton delivery={delivery} />
          )}
        </li>
      ))}
      {exhaustedCount > exhausted.length && (
        <li>
          <Link
            href={`${paths.endpoint(slug, id)}?state=exhausted`}
            prefetch={false}
            className="link"
          >
            See all {formatCount(exhaustedCount)}
          </Link>
        </li>
      )}
    </ul>
  );
}
