import type { EventRow, FateRow } from "./event";
import type { FateKind } from "./fate";
import { queryCodec } from "./query-codec";
import type { Span } from "./span";

export const reconciliationQuery = queryCodec(["from", "to", "tz", "reason", "after"]);
export type ReconciliationQuery = ReturnType<typeof reconciliationQuery.read>;

/** Part of a period that cannot be vouched for, and why. */
export type BlindSpot = Span & { cause: "feed" | "deliveries" | "pruned" };

export type Gap = { event: EventRow; fate: FateRow; dismissed: boolean };

/** An endpoint's subscribed events in the feed, against those that it accepted. */
export type Reconciliation = {
  endpoint: { id: string; exists: boolean };
  period: Span;
  verdict: Verdict;
  /** All events of the period, those that it should have got, and those of them that it accepted. */
  compared: number;
  owed: number;
  arrived: number;
  /** The rest, worst first. */
  reasons: { kind: FateKind; count: number }[];
  /** Never-sent events that someone has dismissed. They are among the gaps all the same. */
  dismissed: number;
  /** When the oldest gap that Sursa cannot send came about. */
  oldestUnsendableAt: number | null;
  blindSpots: BlindSpot[];
  /** Set when the period begins before the console first saw the endpoint. */
  watchedSince: number | null;
  /** One page of the gaps, oldest first, and the cursor of the next. */
  gaps: Gap[];
  next: string | null;
};

type Verdict = "complete" | "gaps" | "unverified";

/** Finding no gap proves nothing about a period that was not read in full. */
export function verdictOf(reasons: { kind: FateKind }[], blindSpots: BlindSpot[]): Verdict {
  if (reasons.some(({ kind }) => kind !== "unread")) return "gaps";
  return reasons.length > 0 || blindSpots.length > 0 ? "unverified" : "complete";
}
