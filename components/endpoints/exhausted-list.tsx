"use client";

import Link from "next/link";
import { Cautions } from "@/components/deliveries/cautions";
import { RedeliverButton } from "@/components/deliveries/redeliver-button";
import { DismissButton } from "@/components/set-aside/set-aside-buttons";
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
        <li key={delivery.id} className="flex min-h-8 flex-wrap items-center gap-x-2 gap-y-1.5">
          <span className="flex-1 basis-56">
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
            {!delivery.queuedAgain && <Cautions of={delivery} />}
          </span>
          {delivery.queuedAgain ? (
            <span className="whitespace-nowrap text-muted">Queued again</span>
          ) : (
            state !== "deleted" && (
              <div className="flex gap-2">
                <DismissButton delivery={delivery} />
                <RedeliverButton delivery={delivery} />
              </div>
            )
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
