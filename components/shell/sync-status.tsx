"use client";

import Link from "next/link";
import { upgraded } from "@/components/live/source";
import { useLive, usePreloaded } from "@/components/live/use-live";
import { Button } from "@/components/ui/button";
import { buttonStyle } from "@/components/ui/button-style";
import { Time, useClock } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { formatCount } from "@/domain/count";
import { isMissing, missingKeys } from "@/domain/organization";
import { paths } from "@/domain/paths";
import { isOverdue } from "@/domain/sync-status";
import { useOrganization } from "./organization";
import { syncSource } from "./sync-source";

export const useSyncStatus = () => usePreloaded(syncSource(useOrganization().slug));

/** Why what is on screen may be out of date, or null while it is fresh. */
function useStaleness() {
  const status = useSyncStatus();
  const { error } = useLive(syncSource(useOrganization().slug));
  const { now } = useClock();
  const overdue = isOverdue(status, now) ? "Sursa is slow to answer, or sync has stalled." : null;
  return error?.message ?? status.trouble?.message ?? overdue;
}

export function DataAge() {
  const { lastGoodAt } = useSyncStatus();
  const stale = useStaleness() !== null || lastGoodAt === null;
  return (
    <p className="flex items-center gap-2 text-xs whitespace-nowrap text-muted">
      <span className={`size-1.5 rounded-full ${stale ? "bg-warning" : "bg-good"}`} />
      {lastGoodAt === null ? (
        "Not synced yet"
      ) : (
        <span>
          Synced <Time at={lastGoodAt} />
        </span>
      )}
    </p>
  );
}

export function SyncNotices() {
  const { lastGoodAt, firstSync, warnings } = useSyncStatus();
  const staleness = useStaleness();
  const { slug, key } = useOrganization();
  if (staleness === upgraded.message) {
    return (
      <Notice
        tone="accent"
        role="alert"
        action={<Button onClick={() => location.reload()}>Reload</Button>}
      >
        {staleness}
      </Notice>
    );
  }
  if (isMissing(key)) {
    const settings = (
      <Link href={paths.settings(slug)} prefetch={false} className={buttonStyle()}>
        Open Settings
      </Link>
    );
    return (
      <Notice tone="bad" role="alert" action={settings}>
        <strong className="font-medium">
          Without its admin key, this organization shows only its history.
        </strong>{" "}
        {missingKeys[key]}
      </Notice>
    );
  }
  return (
    <>
      {staleness && (
        <Notice tone="warning" role="alert">
          <strong className="font-medium">
            {lastGoodAt === null ? (
              "Nothing has been read from Sursa yet."
            ) : (
              <>
                This data is stale: last synced <Time at={lastGoodAt} />.
              </>
            )}
          </strong>{" "}
          {staleness} The console keeps trying.
        </Notice>
      )}
      {firstSync && !staleness && (
        <Notice
          tone="accent"
          action={
            <Progress
              label="First sync"
              done={firstSync.endpointsDone}
              total={firstSync.endpointsTotal}
            />
          }
        >
          Reading history from Sursa, troubled endpoints first:{" "}
          {formatCount(firstSync.endpointsDone)} of {formatCount(firstSync.endpointsTotal)} done.
        </Notice>
      )}
      {warnings.length > 0 && (
        <Notice tone="warning">
          {warnings.join(" ")} Run <code>sursa-console doctor</code> to see what differs.
        </Notice>
      )}
    </>
  );
}
