import { z } from "zod";
import { whyKeyStays } from "@/domain/organization";
import { fail, succeed, type Result } from "@/domain/result";
import { completeAuditEntry, writeAuditEntry } from "@/server/audit/audit-entry";
import type { Scope } from "@/server/scope";
import { sealKey } from "@/server/secrets/sealed-key";
import { changeOrganizations } from "./change-organizations";
import { adminKey, alreadyHere, checkKey, refuseKey } from "./check-key";
import { findTwin, whyAnotherView } from "./check-same-organization";
import { keyStateOf } from "./describe-organization";

export const replaceKeyInput = z.object({ key: adminKey });

async function replace(scope: Scope, key: string): Promise<Result<null>> {
  const { organization, settings } = scope;
  const message = whyKeyStays(keyStateOf(scope, organization));
  if (message) return fail({ kind: "refused", message });
  const checked = await checkKey(scope, key);
  if (!checked.ok) return checked;
  const view = checked.value;

  return changeOrganizations<Result<null>>(scope, async (tx) => {
    const why = await whyAnotherView(tx, organization, view);
    if (why) return refuseKey(`This key was refused, so that two histories do not mix: ${why}.`);
    const exceptId = organization.id;
    const twin = await findTwin(tx, settings.consoleSecret, { key, view, exceptId });
    if (twin) return alreadyHere(twin);
    await tx.organization.updateMany({
      where: { id: organization.id, removedAt: null },
      data: { sealedKey: sealKey(key, settings.consoleSecret) },
    });
    return succeed(null);
  });
}

/** The stored key stays unless the new one works, and reads the same Sursa organization. */
export async function replaceKey(scope: Scope, { key }: z.output<typeof replaceKeyInput>) {
  const subject = { action: "organization.replace-key", target: scope.organization.name } as const;
  const entry = await writeAuditEntry(scope, subject, "unknown");
  const result = await replace(scope, key);
  await completeAuditEntry(
    scope,
    entry,
    result.ok ? { outcome: "done" } : { outcome: "refused", detail: result.failure.message },
  );
  return result;
}
