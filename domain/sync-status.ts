/** A part of Sursa's API that its guide does not document, and that may be missing. */
export type AssumedRoute = "list-endpoints" | "read-endpoint" | "edit-endpoint" | "delete-endpoint";

/** How far the mirror of one organization can be trusted right now. */
export type SyncStatus = {
  /** The end of the last cycle in which Sursa answered properly; null before the first. */
  lastGoodAt: number | null;
  intervalMs: number;
  /** Why sync is failing, as a sentence, while it is. */
  trouble: { message: string; since: number } | null;
  /** Progress of the first sync, until it is done. */
  firstSync: { endpointsDone: number; endpointsTotal: number } | null;
  missingRoutes: AssumedRoute[];
  /** What Sursa sent that the console did not understand, as sentences without values. */
  warnings: string[];
};

/** The same for the deliveries of one endpoint. */
export type EndpointSyncStatus = {
  /** `incomplete` means that paging broke off or rows were unreadable, so some are missing. */
  history: "reading" | "complete" | "incomplete";
  /** Why its deliveries cannot be read, as a sentence, while that is so. */
  trouble: string | null;
};

/** Sync has missed several turns without saying why. */
export const isOverdue = ({ lastGoodAt, intervalMs }: SyncStatus, now: number) =>
  lastGoodAt !== null && now - lastGoodAt > 3 * intervalMs + 10_000;
