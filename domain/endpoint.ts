import type { Attempt } from "./attempt";
import type { Cautioned } from "./caution";
import type { DeliveryRow } from "./delivery";
import type { EndpointState } from "./endpoint-state";
import type { EndpointSyncStatus } from "./sync-status";

/** Events not yet accepted or given up on. Counted from the feed when Sursa does not list them. */
export type Backlog = { count: number; basis: "listed" | "estimated" | "at-least" };

/** Who decided to live with some trouble, and why. */
export type SetAside = { at: number; by: string; note: string };

/** An endpoint as a list shows it. The id is Sursa's. */
export type EndpointSummary = {
  id: string;
  name: string;
  url: string;
  state: EndpointState;
  /** Sursa's own word; null when it cannot be read, and the state is estimated from attempts. */
  status: string | null;
  /** Null until its deliveries have been read. */
  backlog: Backlog | null;
  /** Events that Sursa gave up on, less those that were recovered or dismissed. */
  exhaustedCount: number;
  /** It is disabled, and meant to stay so. */
  retired: SetAside | null;
  failuresInARow: number;
  failingSince: number | null;
  head: DeliveryRow | null;
  last: DeliveryRow["last"];
  /** While the previous secret is still valid. */
  overlap: { endsAt: number; estimated: boolean } | null;
  readAt: number | null;
};

export type EndpointTest = { id: number; requestedAt: number } & (
  | { kind: "running" }
  | { kind: "answered"; attempt: Attempt }
  | { kind: "no-result"; message: string }
);

export type EndpointDetail = EndpointSummary & {
  description: string;
  eventTypes: string[] | null;
  payload: string | null;
  createdAt: number | null;
  /** The oldest events that were given up on and never accepted, one delivery for each. */
  exhausted: (Cautioned & { queuedAgain: boolean })[];
  lastTest: EndpointTest | null;
  sync: EndpointSyncStatus;
};
