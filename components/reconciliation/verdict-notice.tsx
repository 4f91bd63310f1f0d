"use client";

import { useClock } from "@/components/ui/clock";
import { Notice } from "@/components/ui/notice";
import { counted, formatCount } from "@/domain/count";
import type { BlindSpot, Reconciliation } from "@/domain/reconciliation";
import type { Span } from "@/domain/span";
import { formatMoment, type Clock } from "@/domain/time";

const SPOTS_NAMED = 4;

const causes: Record<BlindSpot["cause"], string> = {
  feed: "Sync has not read all of the event feed",
  deliveries: "Sync has not read all of this endpoint’s deliveries",
  pruned: "Retention has pruned history",
};

function fromTo({ since, until }: Span, clock: Clock) {
  const [from, to] = [formatMoment(since, clock), formatMoment(until, clock)];
  // After a date, a bare time would read as one on that date.
  return `from ${from} to ${to}${from.includes(" ") && !to.includes(" ") ? " today" : ""}`;
}

function sentenceOf({ verdict, owed, arrived }: Reconciliation) {
  const events = counted(owed, "subscribed event");
  if (verdict === "gaps") {
    return [
      `${counted(owed - arrived, "gap")}.`,
      `It accepted ${formatCount(arrived)} of ${events}`,
    ];
  }
  if (verdict === "unverified") {
    return [
      "Not verified.",
      `No gap has been found, and it accepted ${formatCount(arrived)} of ${events} known`,
    ];
  }
  return [
    "Complete.",
    owed === 0 ? "It was owed no event" : `It accepted ${formatCount(owed)} of ${events}`,
  ];
}

/** What the comparison came to, and what it could not see. */
export function VerdictNotice({ report }: { report: Reconciliation }) {
  const clock = useClock();
  const { verdict, period, blindSpots, watchedSince } = report;
  const [headline, sentence] = sentenceOf(report);
  return (
    <Notice tone={verdict === "complete" ? "good" : "warning"} role="status">
      <p>
        <strong className="font-semibold">{headline}</strong> {sentence} {fromTo(period, clock)} (
        {clock.zone}).
      </p>
      {blindSpots.slice(0, SPOTS_NAMED).map((spot) => (
        <p key={`${spot.cause} ${spot.since}`}>
          {causes[spot.cause]} {fromTo(spot, clock)}.
        </p>
      ))}
      {blindSpots.length > SPOTS_NAMED && (
        <p>The same goes for {counted(blindSpots.length - SPOTS_NAMED, "more period")}.</p>
      )}
      {watchedSince !== null && (
        <p className="text-muted">
          Before {formatMoment(watchedSince, clock)} the console was not watching, so it assumes the
          subscriptions that it first saw.
        </p>
      )}
    </Notice>
  );
}
