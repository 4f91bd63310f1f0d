import { writeAuditEntry, type AuditSubject } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";

/** Records what someone did to their own account, which belongs to no one organization. */
export function auditAccount(
  { db, now }: Context,
  { email, address }: { email: string; address: string },
  subject: Pick<AuditSubject, "action" | "detail">,
  outcome: "done" | "refused" = "done",
) {
  return writeAuditEntry(
    { db, now, actor: { kind: "person", email, address } },
    { ...subject, target: email },
    outcome,
  );
}
