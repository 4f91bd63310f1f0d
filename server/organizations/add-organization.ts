import type { z } from "zod";
import { succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Organization } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";
import { sealKey } from "@/server/secrets/sealed-key";
import { admitOwners } from "./admit-owners";
import { asOwner } from "./as-owner";
import { changeOrganizations } from "./change-organizations";
import { adminKey, alreadyHere, checkKey } from "./check-key";
import { findTwin } from "./check-same-organization";
import { chooseSlug } from "./choose-slug";
import { organizationFields, refuseLookAlike } from "./organization-fields";

export const addOrganizationInput = organizationFields.extend({ key: adminKey });
type Input = z.output<typeof addOrganizationInput>;

async function create(scope: Scope, { key, ...fields }: Input): Promise<Result<Organization>> {
  const checked = await checkKey(scope, key);
  if (!checked.ok) return checked;
  const view = checked.value;
  const { consoleSecret } = scope.settings;

  return changeOrganizations<Result<Organization>>(scope, async (tx) => {
    const twin = await findTwin(tx, consoleSecret, { key, view });
    const refusal = twin ? alreadyHere(twin) : await refuseLookAlike(tx, fields);
    if (refusal) return refusal;

    const taken = (await tx.organization.findMany()).map(({ slug }) => slug);
    const organization = await tx.organization.create({
      data: {
        ...fields,
        slug: chooseSlug(fields, taken),
        kind: "sursa",
        sealedKey: sealKey(key, consoleSecret),
        sursaOrgId: view.sursaOrgId,
        createdAt: scope.now(),
      },
    });
    await admitOwners(tx, organization.id);
    await writeAuditEntry(
      { ...scope, db: tx, organization },
      { action: "organization.add", target: fields.name, detail: `Labelled ${fields.label}.` },
      "done",
    );
    return succeed(organization);
  });
}

export const addOrganization = asOwner(async (scope, input: Input) => {
  const created = await create(scope, input);
  if (created.ok) return succeed({ slug: created.value.slug });
  await writeAuditEntry(
    { ...scope, organization: undefined },
    { action: "organization.add", target: input.name, detail: created.failure.message },
    "refused",
  );
  return created;
});
