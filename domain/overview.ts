import { counted, formatCount, sumOf } from "./count";
import { describeBacklog } from "./describe-endpoint";
import type { Backlog } from "./endpoint";
import type { Incident } from "./incident";
import type { Outcome } from "./outcome";
import { isOverdue, type SyncStatus } from "./sync-status";

export type Overview = {
  incidents: Incident[];
  endpoints: {
    total: number;
    /** Those whose deliveries have not all been read, or cannot be read now. */
    unread: number;
  };
  /** As it stood when the rest was read, so that the two are never out of step. */
  sync: SyncStatus;
};

/** The backlogs together, as exact as the least exact of them. */
export function totalBacklog(incidents: Incident[]): Backlog {
  const backlogs = incidents.map(({ endpoint }) => endpoint.backlog ?? unreadBacklog);
  const basis = (["at-least", "estimated"] as const).find((inexact) =>
    backlogs.some((backlog) => backlog.basis === inexact),
  );
  return { count: sumOf(backlogs, ({ count }) => count), basis: basis ?? "listed" };
}

const unreadBacklog: Backlog = { count: 0, basis: "at-least" };

/** What the console has not seen, and could hide trouble. */
function blindSpot({ endpoints: { unread }, sync }: Overview) {
  if (unread > 0) return `The deliveries of ${counted(unread, "endpoint")} are not fully read.`;
  if (sync.firstSync) return "The first sync is still running.";
  return sync.warnings.length > 0 ? "Some of what Sursa sent could not be read." : null;
}

function troubleVerdict(overview: Overview, freshness: "fresh" | "stale"): Outcome {
  const { incidents, endpoints } = overview;
  const share = `${formatCount(incidents.length)} of ${counted(endpoints.total, "endpoint")}`;
  const needs = incidents.length === 1 ? "needs" : "need";
  const exhausted = sumOf(incidents, ({ endpoint }) => endpoint.exhaustedCount);
  const stuck = incidents.some(({ endpoint }) => ["paused", "blocked"].includes(endpoint.state));
  return {
    tone: stuck ? "bad" : "warning",
    title:
      freshness === "fresh"
        ? `${share} ${needs} attention`
        : `${share} needed attention when last seen`,
    text: [
      describeBacklog(totalBacklog(incidents)),
      exhausted > 0 && `Sursa gave up on ${counted(exhausted, "event")}.`,
      blindSpot(overview),
    ]
      .filter(Boolean)
      .join(" "),
  };
}

/** The answer to "is anything wrong?". It is good only when all has been read, and lately. */
export function verdict(overview: Overview, now: number, poll: "answered" | "failed"): Outcome {
  const { incidents, endpoints, sync } = overview;
  const stale = poll === "failed" || sync.trouble !== null || isOverdue(sync, now);
  if (incidents.length > 0) return troubleVerdict(overview, stale ? "stale" : "fresh");
  if (stale) {
    return {
      tone: "warning",
      title: "Cannot tell whether anything is wrong",
      text:
        poll === "failed"
          ? "This page could not be refreshed."
          : "The console has lost sight of Sursa, where deliveries go on without it.",
    };
  }
  if (sync.lastGoodAt === null) {
    return { tone: "working", title: "Waiting for Sursa", text: "Nothing has been read yet." };
  }
  const unseen = blindSpot(overview);
  if (unseen) return { tone: "warning", title: "No trouble found so far", text: unseen };
  if (endpoints.total === 0) {
    return { tone: "warning", title: "No endpoints yet", text: "There is nothing to watch." };
  }
  const known = sync.missingRoutes.includes("list-endpoints") ? " added by id" : "";
  return {
    tone: "good",
    title: "All is well",
    text: `Watching ${counted(endpoints.total, "endpoint")}${known}. Nothing needs attention.`,
  };
}
