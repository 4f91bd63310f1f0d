import { z } from "zod";
import { whyOrganizationStays } from "@/domain/organization";
import { fail, invalidField, type Result, succeed } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { asOwner } from "./as-owner";
import { changeOrganizations } from "./change-organizations";
import { keyStateOf, nameOrganization } from "./describe-organization";
import { isActive } from "./list-active-organizations";
import { isSameName, organizationName } from "./organization-fields";

/** `name` is typed to confirm. */
export const removeOrganizationInput = z.object({ name: organizationName });

/** Takes the organization out of sight at once. The worker then deletes its rows, in batches. */
export const removeOrganization = asOwner(
  (scope, typed: z.output<typeof removeOrganizationInput>) =>
    changeOrganizations<Result<null>>(scope, async (tx) => {
      const { organization } = scope;
      const { id, kind } = organization;
      const { name, label } = nameOrganization(organization);
      const others = await tx.organization.count({
        where: { ...isActive, id: { not: id }, memberships: { some: { user: { isOwner: true } } } },
      });
      const why = whyOrganizationStays(keyStateOf(scope, organization), others);
      if (why) return fail({ kind: "refused", message: why });
      if (!isSameName(typed.name, name)) {
        return invalidField("name", `Type “${name}” to confirm.`);
      }

      await tx.organization.update({
        where: { id },
        // No chosen slug has a space, and the old one is free again.
        data: { removedAt: scope.now(), sealedKey: null, slug: `removed ${id}` },
      });
      const onlyHere = { some: { organizationId: id }, every: { organizationId: id } };
      // As when a member is removed, an account goes with its last membership.
      await tx.user.deleteMany({ where: { memberships: onlyHere } });
      await tx.membership.deleteMany({ where: { organizationId: id } });
      await tx.invitation.deleteMany({ where: { organizationId: id } });
      if (kind === "sandbox") await tx.sandboxRemoval.create({ data: {} });
      // Outside the organization's own log, which goes with it.
      await writeAuditEntry(
        { ...scope, db: tx, organization: undefined },
        { action: "organization.remove", target: name, detail: `Labelled ${label}.` },
        "done",
      );
      return succeed(null);
    }),
);
