import { auditActions } from "./audit-actions";
import { queryCodec } from "./query-codec";

/** The actor of a change that sync found. Sursa does not say who made it. */
export const OUTSIDE = "Outside the console";

export const auditOutcomes = ["done", "refused", "unknown"] as const;

export type AuditRow = {
  id: number;
  at: number;
  actorKind: "person" | "console" | "outside";
  actorName: string;
  /** Shown to admins alone. */
  address: string | null;
  action: string;
  target: string;
  endpointId: string | null;
  outcome: (typeof auditOutcomes)[number];
  detail: string | null;
};

export type AuditPage = {
  rows: AuditRow[];
  newer: string | null;
  older: string | null;
  /** The e-mail addresses of the members, to filter by. */
  members: string[];
};

export type EndpointActivity = {
  rows: AuditRow[];
  /** A recent change of its URL outside the console, which later entries must not bury. */
  moved: AuditRow | null;
};

export const describeAction = (action: string) =>
  (auditActions as Record<string, string>)[action] ?? action;

/** The log's filters and page, as its URL states them. */
export const auditQuery = queryCodec([
  "actor",
  "action",
  "outcome",
  "endpointId",
  "from",
  "to",
  "tz",
  "before",
  "after",
]);
export type AuditQuery = ReturnType<typeof auditQuery.read>;
