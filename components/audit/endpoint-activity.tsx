"use client";

import Link from "next/link";
import { useLive } from "@/components/live/use-live";
import { useOrganization } from "@/components/shell/organization";
import { Time } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { Panel } from "@/components/ui/panel";
import { auditQuery, describeAction } from "@/domain/audit";
import { paths } from "@/domain/paths";
import { Actor, AuditOutcome } from "./audit-parts";
import { activitySource } from "./audit-sources";

export function EndpointActivity({ endpointId }: { endpointId: string }) {
  const { slug } = useOrganization();
  const { data, error } = useLive(activitySource(slug, endpointId));
  const href = paths.audit(slug) + auditQuery.write({ endpointId });
  return (
    <Panel
      title="Activity"
      action={
        <Link href={href} prefetch={false} className="link text-sm">
          All entries
        </Link>
      }
    >
      {data?.moved && (
        <Notice tone="warning">
          <strong className="font-medium">
            Its URL was changed outside the console, as sync found <Time at={data.moved.at} />.
          </strong>{" "}
          {data.moved.detail}
        </Notice>
      )}
      {!data && <p className="text-sm text-muted">{error?.message ?? "Loading…"}</p>}
      {data?.rows.length === 0 && (
        <p className="text-sm text-muted">The audit log has nothing on this endpoint yet.</p>
      )}
      <ol className="space-y-2.5 text-sm empty:hidden">
        {data?.rows.map((row) => (
          <li key={row.id} title={row.detail ?? undefined}>
            <p className="flex justify-between gap-2">
              {describeAction(row.action)}
              <span className="text-muted">
                <Time at={row.at} />
              </span>
            </p>
            <p className="flex justify-between gap-2 text-xs text-muted">
              <Actor row={row} />
              {row.outcome !== "done" && <AuditOutcome row={row} />}
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
