import { succeed } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { asOwner } from "./as-owner";

/** The command notices within a second, starts a fresh sandbox, and adopts it. */
export const restoreSandbox = asOwner(async (scope) => {
  await scope.db.$transaction(async (tx) => {
    const { count } = await tx.sandboxRemoval.deleteMany();
    if (count === 0) return;
    await writeAuditEntry(
      { ...scope, db: tx, organization: undefined },
      { action: "organization.restore-sandbox", target: "Sandbox" },
      "done",
    );
  });
  return succeed(null);
});
