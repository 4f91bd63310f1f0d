"use client";

import { Download } from "lucide-react";
import Link from "next/link";
import { ReplayButton } from "@/components/jobs/replay-button";
import { useOrganization } from "@/components/shell/organization";
import { buttonStyle } from "@/components/ui/button-style";
import { useClock } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { counted, formatCount } from "@/domain/count";
import { FEED_SPAN } from "@/domain/event";
import { unsendableKinds, type FateKind } from "@/domain/fate";
import { paths } from "@/domain/paths";
import type { Reconciliation } from "@/domain/reconciliation";
import { formatRelative } from "@/domain/time";
import { DismissButton } from "./dismiss-button";
import { unsentUrl } from "./reconciliation-sources";

const iso = (time: number) => new Date(time).toISOString();

/** What can be done about each sort of gap. */
export function Remedies({ report }: { report: Reconciliation }) {
  const { slug } = useOrganization();
  const { now } = useClock();
  const { endpoint, period, reasons, dismissed, oldestUnsendableAt } = report;
  const total = (kinds: readonly FateKind[]) =>
    reasons.reduce((sum, { kind, count }) => sum + (kinds.includes(kind) ? count : 0), 0);
  const [exhausted, queued] = [total(["exhausted"]), total(["retrying", "waiting"])];
  const undismissed = total(["never-sent"]) - dismissed;
  const within = { from: iso(period.since), to: iso(period.until) };

  return (
    <>
      {exhausted > 0 && (
        <Notice
          tone="bad"
          action={
            endpoint.exists && (
              <ReplayButton
                set={{ filter: { endpointId: endpoint.id, state: "exhausted", ...within } }}
              />
            )
          }
        >
          Sursa gave up on {counted(exhausted, "event")}.
          {endpoint.exists && " A replay has it try again."}
        </Notice>
      )}
      {oldestUnsendableAt !== null && (
        <Notice
          tone={total(unsendableKinds) > dismissed ? "bad" : "neutral"}
          action={
            <>
              <a href={unsentUrl(slug, endpoint.id, within)} download className={buttonStyle()}>
                <Download className="size-3.5" /> Export NDJSON
              </a>
              {undismissed > 0 && (
                <DismissButton endpointId={endpoint.id} period={period} count={undismissed} />
              )}
            </>
          }
        >
          Sursa cannot send {counted(total(unsendableKinds), "event")} that never had a delivery.
          Give the file to the receiver, as with{" "}
          <code className="font-mono text-xs">sursa-console receiver import</code>.{" "}
          {oldestUnsendableAt + FEED_SPAN > now
            ? `The oldest leaves Sursa’s feed ${formatRelative(oldestUnsendableAt + FEED_SPAN, now)}.`
            : "The oldest has left Sursa’s feed, so this is the only copy."}
          {dismissed > 0 && ` Dismissed: ${formatCount(dismissed)}.`}
        </Notice>
      )}
      {queued > 0 && endpoint.exists && (
        <Notice
          tone="neutral"
          action={
            <Link
              href={paths.endpoint(slug, endpoint.id)}
              prefetch={false}
              className={buttonStyle()}
            >
              See the queue
            </Link>
          }
        >
          Sursa still has {counted(queued, "event")} queued. The queue needs no replay: it goes out
          in order once it moves.
        </Notice>
      )}
    </>
  );
}
