import { SECOND } from "@/domain/time";
import { repeat } from "@/server/worker/repeat";
import type { Shift } from "@/server/worker/shift";
import { adoptEnvironmentChannel } from "./channels/adopt-environment-channel";
import { heartbeat } from "./heartbeat";
import { openAlerts } from "./open-alerts";
import { openOutbox } from "./outbox/open-outbox";

export async function alertOrganization(shift: Shift) {
  const alerts = openAlerts(shift);
  const outbox = openOutbox(shift);
  const halfCycle = shift.context.settings.syncIntervalMs / 2;
  const reviewEvery = Math.min(Math.max(halfCycle, SECOND), 5 * SECOND);

  await adoptEnvironmentChannel(shift);
  await Promise.all([
    repeat(shift, reviewEvery, alerts.review),
    repeat(shift, 2 * reviewEvery, alerts.testAfterOverlaps),
    repeat(shift, SECOND, outbox.send),
    // Twice in a cycle at least, so that none passes without its call.
    repeat(shift, Math.min(halfCycle, SECOND), heartbeat(shift)),
  ]);
  // A send that is under way is seen through, or the next worker would repeat it.
  await outbox.idle();
}
