import type { AuditAction } from "@/domain/audit-actions";
import { counted } from "@/domain/count";
import { endpointName } from "@/domain/endpoint-name";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Transaction } from "@/server/database/database";
import type { Scope } from "@/server/scope";

/** Records what a person did to a job, or to its work on one endpoint, in the same transaction. */
export async function auditJob(
  scope: Scope,
  tx: Transaction,
  action: AuditAction & `job.${string}`,
  jobId: number,
  endpointId?: number,
) {
  const { source, parts } = await tx.job.findUniqueOrThrow({
    where: { id: jobId },
    select: { source: true, parts: { where: { endpointId }, select: { endpoint: true } } },
  });
  const only = parts.length === 1 ? parts[0]?.endpoint : undefined;
  const subject = only
    ? { target: endpointName(only), endpointId: only.sursaId }
    : { target: counted(parts.length, "endpoint") };
  const detail = source ? `Job ${jobId}: ${source}.` : `Job ${jobId}.`;
  await writeAuditEntry({ ...scope, db: tx }, { action, ...subject, detail }, "done");
}
