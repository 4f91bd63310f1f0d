import type { Transaction } from "@/server/database/database";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Scope } from "@/server/scope";
import { writeAuditEntry, type AuditSubject } from "./audit-entry";

type Audit = (subject: AuditSubject) => Promise<unknown>;

/** For a change that stays within the console: it commits with its audit entry, or not at all. */
export const writeAudited = <T>(
  scope: Scope,
  write: (tx: Transaction, audit: Audit) => Promise<T>,
) =>
  writeInTurn(scope, { organizationId: scope.organization.id }, (tx) =>
    write(tx, (subject) => writeAuditEntry({ ...scope, db: tx }, subject, "done")),
  );
