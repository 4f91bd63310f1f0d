import { repeat } from "@/server/worker/repeat";
import type { Shift } from "@/server/worker/shift";
import { openSync } from "./open-sync";

/** How soon sync notices that a page was opened or an action taken, on any replica. */
const ATTENTION_POLL_MS = 250;

export async function syncOrganization(shift: Shift) {
  const sync = openSync(shift);
  await Promise.all([
    repeat(shift, shift.context.settings.syncIntervalMs, sync.runCycle),
    repeat(shift, ATTENTION_POLL_MS, sync.attend),
  ]);
  await sync.idle();
}
