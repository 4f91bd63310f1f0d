import { DAY, HOUR, MINUTE } from "@/domain/time";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import { repeat } from "@/server/worker/repeat";
import type { Shift } from "@/server/worker/shift";
import { openJobs } from "./open-jobs";

/** How soon a job that any replica has started is picked up. */
const POLL_MS = 200;
const PREVIEW_SPAN = HOUR;

/** Removes previews that nobody started, and finished jobs that are past retention. */
export async function pruneJobs({ context, organization, lease }: Shift) {
  const now = context.now();
  const keptSince = now - context.settings.retentionDays * DAY;
  const old = await context.db.job.findMany({
    select: { id: true, startedAt: true },
    where: {
      organizationId: organization.id,
      OR: [
        { startedAt: null, createdAt: { lt: now - PREVIEW_SPAN } },
        { createdAt: { lt: keptSince }, parts: { every: { step: "done" } } },
      ],
    },
  });
  for (const where of old) await writeInTurn(context, lease, (tx) => tx.job.deleteMany({ where }));
}

/** The worker's duty. */
export async function runJobs(shift: Shift) {
  const jobs = openJobs(shift);
  await Promise.all([
    repeat(shift, POLL_MS, jobs.attend),
    repeat(shift, 10 * MINUTE, () => pruneJobs(shift)),
  ]);
  await jobs.idle();
}
