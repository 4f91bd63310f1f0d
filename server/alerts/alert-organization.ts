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
  // Twice in a cycle at least, so that none passes unseen.
  const halfCycle = Math.max(shift.context.settings.syncIntervalMs / 2, 250);
  const reviewEvery = Math.min(halfCycle, 5 * SECOND);
  const sendEvery = Math.min(halfCycle, SECOND);

  await adoptEnvironmentChannel(shift);
  await Promise.all([
    repeat(shift, reviewEvery, alerts.review),
    repeat(shift, 2 * reviewEvery, alerts.testAfterOverlaps),
    repeat(shift, sendEvery, outbox.send),
    repeat(shift, sendEvery, heartbeat(shift)),
  ]);
  // A send that is under way is seen through, or the next worker would repeat it.
  await outbox.idle();
}
