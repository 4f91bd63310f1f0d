import { auditOutsideChanges } from "@/server/audit/audit-outside-changes";
import type { Transaction } from "@/server/database/database";
import { keepDisablings } from "@/server/fates/keep-disablings";
import { indexNewEvents } from "@/server/search/text-index";
import { keepRollups } from "@/server/rollups/keep-rollups";
import type { Change } from "./change";
import { keepEndpointVersions } from "./keep-endpoint-versions";
import { summarizeEndpoints } from "./summarize-endpoints";

type Follower = (tx: Transaction, changes: Change[], at: number) => Promise<void>;

/** Everything that is derived from the mirror. Each runs in the transaction of the sighting. */
const followers: Follower[] = [
  keepRollups,
  keepEndpointVersions,
  summarizeEndpoints,
  keepDisablings,
  indexNewEvents,
  auditOutsideChanges,
];

export async function followChanges(tx: Transaction, changes: Change[], at: number) {
  if (changes.length === 0) return;
  for (const follow of followers) await follow(tx, changes, at);
}
