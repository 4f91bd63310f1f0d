import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import type { Lease } from "@/server/mirror/write-in-turn";

/** The time for which this worker serves one organization. `signal` aborts when it is over. */
export type Shift = {
  context: Context;
  organization: Organization;
  lease: Lease;
  signal: AbortSignal;
};
