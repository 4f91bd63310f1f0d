import { alertOrganization } from "@/server/alerts/alert-organization";
import { keepPruning } from "@/server/retention/prune-history";
import { runJobs } from "@/server/jobs/run-jobs";
import { syncOrganization } from "@/server/sync/sync-organization";
import type { Shift } from "./shift";

/**
 * What the holder of an organization's lease does. Each duty runs until its shift's signal aborts,
 * and passes the lease to `writeInTurn` or `recordSighting` for every write.
 */
export const duties: ((shift: Shift) => Promise<void>)[] = [
  syncOrganization,
  runJobs,
  alertOrganization,
  keepPruning,
];
