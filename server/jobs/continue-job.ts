import type { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { canContinue } from "@/domain/job";
import { fail, succeed } from "@/domain/result";
import { endpointInput, onEndpoint } from "@/server/endpoints/find-endpoint";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import { auditJob } from "./audit-job";
import { jobInput, noSuchJob } from "./find-job";
import { describeBusy, findBusyEndpoints } from "./running-parts";

export const continueJobInput = jobInput.extend(endpointInput.shape);

/** Goes on with one endpoint: past a failed test, or with the rest of a replay that had to stop. */
export const continueJob = onEndpoint(
  async (scope, endpoint, { jobId }: z.output<typeof continueJobInput>) => {
    const { id: endpointId, organizationId } = endpoint;
    const where = { jobId_endpointId: { jobId, endpointId } };
    return writeInTurn(scope, { organizationId }, async (tx) => {
      const part = await tx.jobPart.findUnique({ where, include: { job: true } });
      if (!part) return noSuchJob;
      const other = (await findBusyEndpoints(tx, organizationId)).get(endpointId);
      if (other) {
        return fail({ kind: "refused", message: describeBusy(endpointName(endpoint), other) });
      }
      if (!canContinue(part.job.kind, part)) {
        return fail({ kind: "refused", message: "This job has nothing to go on with." });
      }
      const running = { outcome: null, note: null, endedAt: null, neverSent: null };
      await tx.jobPart.update({ where, data: { ...running, step: "check", since: scope.now() } });
      await auditJob(scope, tx, "job.continue", jobId, endpointId);
      return succeed(null);
    });
  },
);
