import { setMaxListeners } from "node:events";
import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";
import type { Organization } from "@/server/database/generated/sqlite/client";
import type { Lease } from "@/server/mirror/write-in-turn";
import { duties } from "./duties";
import { LEASE_SPAN, releaseLease, renewLease } from "./lease";
import { repeat } from "./repeat";

const RESTART_DUTY_MS = 10 * SECOND;

/** Runs the duties and renews the lease, until `stopped` aborts or the lease is lost. */
export async function serveOrganization(
  context: Context,
  organization: Organization,
  lease: Lease,
  stopped: AbortSignal,
) {
  const lost = new AbortController();
  const shift = { context, organization, lease, signal: AbortSignal.any([stopped, lost.signal]) };
  // Every loop of every duty sleeps on it, which Node would report as a leak.
  setMaxListeners(0, shift.signal);
  await Promise.all([
    repeat(shift, LEASE_SPAN / 4, async () => {
      if (await renewLease(context, lease)) return;
      context.log.warn({ org: organization.slug }, "The worker's lease has passed.");
      lost.abort();
    }),
    ...duties.map((duty) => repeat(shift, RESTART_DUTY_MS, () => duty(shift))),
  ]);
  // If this fails, the lease runs out by itself.
  await releaseLease(context, lease).catch(() => {});
}
