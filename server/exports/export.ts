import type { AuditSubject } from "@/server/audit/audit-entry";

/** A list that can be downloaded. Only one batch of its rows is in memory at a time. */
export type Export<Row> = {
  /** The plural noun for its rows, such as "deliveries". It names the file. */
  name: string;
  audit: AuditSubject;
  batches: AsyncIterable<Row[]>;
  /** The cell under each heading of the CSV. */
  columns: Record<string, (row: Row) => string | number | null>;
  /** A row's JSON text for NDJSON, where that is more than an object of its columns. */
  toJson?: (row: Row) => string;
};

export const isoTime = (at: number | null) => (at === null ? null : new Date(at).toISOString());

/** "state=exhausted, from=7d", for the audit log. */
export const describeFilter = (filter: Record<string, unknown>) =>
  Object.entries(filter)
    .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${String(value)}`))
    .join(", ") || "no filter";
