import type { Transaction } from "@/server/database/database";
import type { JobStep } from "@/server/database/generated/sqlite/client";

export const runningSteps: JobStep[] = ["test", "check", "confirm", "deliver"];

/**
 * The job at work on each endpoint, by our key. Jobs start in the organization's turn, so what
 * this shows there still holds when theirs is written.
 */
export async function findBusyEndpoints(tx: Transaction, organizationId: number) {
  const parts = await tx.jobPart.findMany({
    where: { organizationId, step: { in: runningSteps } },
    select: { endpointId: true, jobId: true, job: { select: { createdBy: true } } },
  });
  return new Map(
    parts.map(({ endpointId, jobId, job }) => [endpointId, { jobId, startedBy: job.createdBy }]),
  );
}

export const describeBusy = (name: string, { startedBy }: { startedBy: string }) =>
  `A job that ${startedBy} started is at work on ${name}. Wait for it, or cancel it.`;
