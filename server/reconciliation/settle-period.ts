import { FEED_SPAN } from "@/domain/event";
import type { EndpointHistory } from "@/domain/fate";
import type { BlindSpot } from "@/domain/reconciliation";
import { uncovered, type Span } from "@/domain/span";

type Known = {
  now: number;
  /** How far behind the present a working sync may be. */
  lag: number;
  oldestEventAt: number | null;
  feedRead: Span[];
  history: EndpointHistory;
};

const endOf = (spans: Span[]) => Math.max(0, ...spans.map(({ until }) => until));

/**
 * The period that is reconciled, and the parts of it that cannot be vouched for. With no start it
 * takes in all the history that is held whole. It ends at the last reading if that is recent; a longer
 * silence stays in it, as unread.
 */
export function settlePeriod(asked: Span, { now, lag, oldestEventAt, feedRead, history }: Known) {
  const { createdAt, goneAfter, read, prunedBefore } = history;
  const heldSince = Math.max(Math.min(oldestEventAt ?? now, now - FEED_SPAN), prunedBefore);
  const since = asked.since > 0 ? asked.since : heldSince;
  const readUntil = Math.min(endOf(feedRead), endOf(read));
  const present = now - readUntil <= lag && readUntil > since ? readUntil : now;
  const period = { since, until: Math.max(since, Math.min(asked.until, present)) };

  // Nothing was owed to the endpoint outside its life, read or not.
  const alive = {
    since: Math.max(period.since, createdAt ?? 0),
    until: Math.min(period.until, goneAfter ?? Infinity),
  };
  const holes = (cause: BlindSpot["cause"], covered: Span[]) =>
    uncovered(alive, covered).map((hole) => ({ ...hole, cause }));
  const blindSpots = [
    ...holes("feed", feedRead),
    ...holes("deliveries", read),
    ...holes("pruned", [{ since: prunedBefore, until: Infinity }]),
  ];
  return { period, blindSpots };
}
