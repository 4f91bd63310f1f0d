import type { z } from "zod";
import { describeAction, type AuditRow } from "@/domain/audit";
import { succeed, type Result } from "@/domain/result";
import { describeFilter, isoTime, type Export } from "@/server/exports/export";
import { seekBatches } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { searchAudit, toAuditRow, type auditFilter } from "./list-audit";

const columns: Export<AuditRow>["columns"] = {
  at: (row) => isoTime(row.at),
  actor_kind: (row) => row.actorKind,
  actor: (row) => row.actorName,
  address: (row) => row.address,
  action: (row) => row.action,
  description: (row) => describeAction(row.action),
  target: (row) => row.target,
  endpoint_id: (row) => row.endpointId,
  outcome: (row) => row.outcome,
  detail: (row) => row.detail,
};

export async function exportAudit(
  scope: Scope,
  filter: z.output<typeof auditFilter>,
): Promise<Result<Export<AuditRow>>> {
  const seek = await searchAudit(scope, filter);
  if (!seek.ok) return seek;
  const entries = seekBatches(seek.value);
  async function* batches() {
    for await (const batch of entries) yield batch.map((entry) => toAuditRow(scope, entry));
  }
  return succeed({
    name: "audit-log",
    audit: { action: "export.audit", target: "Audit log", detail: describeFilter(filter) },
    columns,
    batches: batches(),
  });
}
