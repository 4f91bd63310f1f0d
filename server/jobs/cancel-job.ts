import { succeed } from "@/domain/result";
import { actorName } from "@/server/audit/audit-entry";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Scope } from "@/server/scope";
import { auditJob } from "./audit-job";
import { noSuchJob, startedJobs, type JobInput } from "./find-job";
import { runningSteps } from "./running-parts";

/** Nothing more is sent after this. What Sursa has queued cannot be taken back. */
export async function cancelJob(scope: Scope, { jobId }: JobInput) {
  if (!(await scope.db.job.count({ where: { ...startedJobs(scope), id: jobId } })))
    return noSuchJob;
  const organizationId = scope.organization.id;
  await writeInTurn(scope, { organizationId }, async (tx) => {
    const { count } = await tx.jobPart.updateMany({
      where: { jobId, step: { in: runningSteps } },
      data: { step: "settle", outcome: "cancelled", note: null, endedAt: scope.now() },
    });
    if (count === 0) return;
    await tx.job.update({ where: { id: jobId }, data: { cancelledBy: actorName(scope.actor) } });
    await auditJob(scope, tx, "job.cancel", jobId);
  });
  return succeed(null);
}
