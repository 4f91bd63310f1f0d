import type { z } from "zod";
import { SANDBOX_KEEPS_ITS_NAME } from "@/domain/organization";
import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Scope } from "@/server/scope";
import { changeOrganizations } from "./change-organizations";
import { refuseLookAlike, type organizationFields } from "./organization-fields";

export async function editOrganization(
  scope: Scope,
  fields: z.output<typeof organizationFields>,
): Promise<Result<null>> {
  const { id, kind, name, label } = scope.organization;
  if (kind === "sandbox") {
    return fail({ kind: "refused", message: SANDBOX_KEEPS_ITS_NAME });
  }
  if (fields.name === name && fields.label === label) return succeed(null);

  return changeOrganizations<Result<null>>(scope, async (tx) => {
    const refusal = await refuseLookAlike(tx, fields, id);
    if (refusal) return refusal;
    await tx.organization.update({ where: { id }, data: fields });
    const detail = `From “${name}” (${label}) to “${fields.name}” (${fields.label}).`;
    await writeAuditEntry(
      { ...scope, db: tx },
      { action: "organization.edit", target: fields.name, detail },
      "done",
    );
    return succeed(null);
  });
}
