import { isStopped } from "@/domain/endpoint-state";
import { isSubscribed } from "@/domain/event-types";
import { MINUTE } from "@/domain/time";
import type { Context } from "@/server/context";
import type { Endpoint, Event } from "@/server/database/generated/sqlite/client";
import type { Change } from "@/server/mirror/change";
import { subscriptionsOf } from "@/server/mirror/subscriptions-of";
import { FEED_OVERLAP } from "./read-feed";
import type { Reason } from "./reasons";

/** An attempt that stays overdue is looked for ever more seldom, down to this. */
const LONGEST_OVERDUE_WAIT = 5 * MINUTE;
/** A delivery can be listed a little after its event, or only once it has been attempted. */
const READS_PER_EVENT = 3;

export const loadEndpoints = ({ db }: Context, organizationId: number) =>
  db.endpoint.findMany({
    where: { organizationId, deletedAt: null },
    orderBy: { id: "asc" },
    include: {
      head: { select: { nextAttemptAt: true, queuedAt: true } },
      latest: { select: { lastAttemptAt: true } },
      sync: { select: { history: true, walkStartedAt: true } },
    },
  });

export type PlannedEndpoint = Awaited<ReturnType<typeof loadEndpoints>>[number];

export const isUnhealthy = (endpoint: Endpoint) =>
  (endpoint.status !== "active" && endpoint.status !== "") ||
  Boolean(endpoint.consecutiveFailures || endpoint.failureStreak);

/** Decides in each cycle which endpoints have a reason to be read. */
export class ReadPlanner {
  /** For each event type, the newest event that came since the last plan. */
  #arrived = new Map<string, Event>();
  /** For each endpoint, the newest event whose delivery has not been seen yet. */
  readonly #awaited = new Map<
    number,
    { eventId: string; reads: number; latestId: number | null }
  >();
  #isFirstPlan = true;

  constructor(private readonly context: Context) {}

  noteEvents(events: Event[]) {
    for (const event of events) {
      const newest = this.#arrived.get(event.type);
      if (!newest || newest.createdAt <= event.createdAt) this.#arrived.set(event.type, event);
    }
  }

  async plan(endpoints: PlannedEndpoint[], listChanges: Change[]) {
    const arrived = [...this.#arrived.values()].sort((a, b) => b.createdAt - a.createdAt);
    this.#arrived = new Map();
    const changed = new Set(listChanges.flatMap(changedState));
    const reads: { endpoint: PlannedEndpoint; reason: Reason }[] = [];
    for (const endpoint of endpoints) {
      const awaitsEvent = await this.#awaitsEvent(endpoint, arrived);
      const reason = this.#reasonFor(endpoint, changed.has(endpoint.id), awaitsEvent);
      if (reason) reads.push({ endpoint, reason });
    }
    this.#isFirstPlan = false;
    return reads.sort(
      (a, b) => (a.endpoint.deliveriesReadAt ?? 0) - (b.endpoint.deliveriesReadAt ?? 0),
    );
  }

  #reasonFor(endpoint: PlannedEndpoint, hasChanged: boolean, awaitsEvent: boolean): Reason | null {
    if (endpoint.deliveriesReadAt === null) {
      // One whose first reading cannot be finished is tried again as any other would be read.
      const isUntried = this.#isFirstPlan || endpoint.sync?.history !== "incomplete";
      if (isUntried) return isUnhealthy(endpoint) ? "first-unhealthy" : "first";
    }
    if (hasChanged) return "changed";
    if (isAttemptDue(endpoint, this.context.now())) return "attempt-due";
    if (awaitsEvent) return "new-events";
    // The reasons that the last worker had went with it.
    return this.#isFirstPlan ? "catch-up" : null;
  }

  async #awaitsEvent(endpoint: PlannedEndpoint, arrived: Event[]) {
    const { id: endpointId, latestId, deliveriesReadAt } = endpoint;
    if (endpoint.status === "disabled") return false;
    const patterns = subscriptionsOf(endpoint) ?? ["*"];
    const event = arrived.find(({ type }) => isSubscribed(patterns, type));
    if (event && event.createdAt > (deliveriesReadAt ?? this.context.now()) - FEED_OVERLAP) {
      this.#awaited.set(endpointId, { eventId: event.sursaId, reads: 0, latestId });
    }

    const awaited = this.#awaited.get(endpointId);
    // Where Sursa does not list waiting deliveries, a queue that moves is the only sign of them.
    if (!awaited || (awaited.reads >= READS_PER_EVENT && awaited.latestId === latestId))
      return false;
    const { eventId } = awaited;
    if (await this.context.db.delivery.count({ where: { eventId, endpointId } })) {
      this.#awaited.delete(endpointId);
      return false;
    }
    this.#awaited.set(endpointId, { eventId, reads: awaited.reads + 1, latestId });
    return true;
  }
}

function changedState(change: Change) {
  if (change.kind !== "endpoint-changed") return [];
  const { before, after } = change;
  return before.status !== after.status || before.consecutiveFailures !== after.consecutiveFailures
    ? after.id
    : [];
}

function isAttemptDue(endpoint: PlannedEndpoint, now: number) {
  const { head, latest, deliveriesReadAt } = endpoint;
  if (!head || isStopped(endpoint.status)) return false;
  const dueAt = Math.max(head.nextAttemptAt ?? head.queuedAt ?? 0, latest?.lastAttemptAt ?? 0);
  if (dueAt > now) return false;
  const overdueWhenRead = (deliveriesReadAt ?? 0) - dueAt;
  return now - (deliveriesReadAt ?? 0) >= Math.min(overdueWhenRead / 10, LONGEST_OVERDUE_WAIT);
}
