import { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { fail, succeed, type Result } from "@/domain/result";
import { actorName } from "@/server/audit/audit-entry";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Scope } from "@/server/scope";
import { auditJob } from "./audit-job";
import { jobInput, type JobInput } from "./find-job";
import { describeBusy, findBusyEndpoints } from "./running-parts";

export const startReplayInput = jobInput.extend({ withPoison: z.boolean() });

const refuse = (message: string) => fail({ kind: "refused", message });

/** Starts a previewed replay. Asking twice starts it once. */
export async function startReplay(
  scope: Scope,
  { jobId, withPoison }: z.output<typeof startReplayInput>,
): Promise<Result<JobInput>> {
  const organizationId = scope.organization.id;
  return writeInTurn(scope, { organizationId }, async (tx) => {
    const job = await tx.job.findFirst({
      where: { id: jobId, organizationId, createdBy: actorName(scope.actor) },
      include: { parts: { include: { endpoint: true } } },
    });
    if (!job) return refuse("This preview has expired. Close it, and press Replay again.");
    if (job.startedAt !== null) return succeed({ jobId });
    if (job.parts.length === 0) return refuse("There is nothing to replay.");

    const busy = await findBusyEndpoints(tx, organizationId);
    for (const { endpoint } of job.parts) {
      const other = busy.get(endpoint.id);
      if (other) return refuse(describeBusy(endpointName(endpoint), other));
    }
    if (withPoison) {
      await tx.jobItem.updateMany({
        where: { part: { jobId }, state: "omitted" },
        data: { state: "planned", note: null },
      });
    }
    await tx.job.update({ where: { id: jobId }, data: { startedAt: scope.now() } });
    await tx.jobPart.updateMany({ where: { jobId }, data: { step: "check", since: scope.now() } });
    await auditJob(scope, tx, "job.replay", jobId);
    return succeed({ jobId });
  });
}
