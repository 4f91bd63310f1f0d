"use client";

import Link from "next/link";
import type { ComponentProps } from "react";
import { useOrganization } from "@/components/shell/organization";
import type { FateRow } from "@/domain/event";
import { unsendableKinds } from "@/domain/fate";
import { paths } from "@/domain/paths";
import { FateBadge } from "./fate-badge";

/** Where a fate leads: to its delivery, or else to its endpoint. */
function fatePath(org: string, { endpointId, deliveryId }: FateRow) {
  return deliveryId === null
    ? paths.endpoint(org, endpointId)
    : paths.delivery(org, { endpointId, id: deliveryId });
}

function NextStep({ fate: { endpointId, blockerId, kind, owed } }: { fate: FateRow }) {
  const { slug } = useOrganization();
  const step =
    blockerId !== null
      ? { name: "See the blocker", href: paths.delivery(slug, { endpointId, id: blockerId }) }
      : owed &&
        unsendableKinds.includes(kind) && {
          name: "Reconcile",
          href: paths.reconciliation(slug, endpointId),
        };
  return (
    step && (
      <Link href={step.href} prefetch={false} className="link relative whitespace-nowrap">
        {step.name}
      </Link>
    )
  );
}

/** One event's fates, a line for each endpoint. */
export function FateList({ fates, ...list }: ComponentProps<"ul"> & { fates: FateRow[] }) {
  const { slug } = useOrganization();
  return (
    <ul className="@container divide-y text-sm" {...list}>
      {fates.map((fate) => (
        <li
          key={fate.endpointId}
          className="relative grid grid-cols-[7.5rem_minmax(0,1fr)] items-baseline gap-x-3 gap-y-0.5 px-3 py-2 hover:bg-sunken @2xl:grid-cols-[7.5rem_14rem_minmax(0,1fr)]"
        >
          <span>
            <FateBadge kind={fate.kind} />
          </span>
          <Link
            href={fatePath(slug, fate)}
            prefetch={false}
            className="row-link truncate font-medium"
          >
            {fate.endpointName}
          </Link>
          <span className="wrap-anywhere text-muted @max-md:col-span-full @md:@max-2xl:col-start-2">
            {fate.reason} <NextStep fate={fate} />
          </span>
        </li>
      ))}
    </ul>
  );
}
