"use client";

import Link from "next/link";
import type { ComponentProps } from "react";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { describeAction, type AuditRow } from "@/domain/audit";
import { paths } from "@/domain/paths";
import { Actor, AuditOutcome } from "./audit-parts";

function Target({ row: { target, endpointId, actorName } }: { row: AuditRow }) {
  const { slug } = useOrganization();
  if (endpointId === null)
    return <span className="text-muted">{target !== actorName && target}</span>;
  return (
    <Link href={paths.endpoint(slug, endpointId)} prefetch={false} className="link">
      {target}
    </Link>
  );
}

/** On a phone a row becomes two columns: what and when, then who and the outcome. */
export function AuditTable({ rows, ...table }: ComponentProps<"table"> & { rows: AuditRow[] }) {
  return (
    <table aria-label="Audit log" className="data-table table-fixed max-md:block" {...table}>
      <thead className="max-md:hidden">
        <tr>
          <th className="w-28">When</th>
          <th className="w-[24%]">Who</th>
          <th>What</th>
          <th className="w-28 text-right">Outcome</th>
        </tr>
      </thead>
      <tbody className="max-md:block">
        {rows.map((row) => (
          <tr
            key={row.id}
            className="grid-cols-[minmax(0,1fr)_auto] gap-x-3 gap-y-1 *:align-top max-md:grid max-md:px-3 max-md:py-2 max-md:*:p-0!"
          >
            <td className="col-start-2 row-start-1 text-muted max-md:text-right">
              <Time at={row.at} />
            </td>
            <td className="col-start-1 row-start-2">
              <span className="mr-2">
                <Actor row={row} />
              </span>
              {row.address && (
                <span className="inline-block text-xs wrap-anywhere text-muted">
                  from {row.address}
                </span>
              )}
            </td>
            <td className="col-start-1 row-start-1 wrap-anywhere">
              <span className="mr-1 font-medium">{describeAction(row.action)}</span>{" "}
              <Target row={row} />
              {row.detail && <p className="text-muted">{row.detail}</p>}
            </td>
            <td className="col-start-2 row-start-2 text-right">
              <AuditOutcome row={row} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
