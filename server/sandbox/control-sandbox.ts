import { fail, succeed, type Result } from "@/domain/result";
import { completeAuditEntry, writeAuditEntry, type AuditSubject } from "@/server/audit/audit-entry";
import { expectChanges } from "@/server/audit/expect-changes";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";
import { sandboxControls, type SandboxControls } from "@/server/sursa/sandbox-controls";
import { followEndpoint } from "@/server/sync/watch-endpoint";

/** The controls exist for the sandbox's own organization, and for no other. */
export const controlsFor = ({ organization, settings }: Scope): Result<SandboxControls> =>
  organization.kind === "sandbox" && settings.sandbox
    ? succeed(sandboxControls(settings.sandbox))
    : fail({ kind: "not-found", message: "Only the sandbox has these controls." });

type Control = AuditSubject & {
  operate: (controls: SandboxControls) => Promise<Result<unknown>>;
  /** Sync is asked to read these at once. Nothing goes into the mirror any other way. */
  follow: Endpoint[];
};

export async function controlSandbox(
  scope: Scope,
  { operate, follow, ...subject }: Control,
): Promise<Result<null>> {
  const controls = controlsFor(scope);
  if (!controls.ok) return controls;
  const entry = await writeAuditEntry(scope, subject, "unknown");
  await expectChanges(scope, entry, subject);
  const result = await operate(controls.value);
  if (result.ok || result.failure.kind !== "unknown") {
    await completeAuditEntry(scope, entry, { outcome: result.ok ? "done" : "refused" });
  }
  for (const endpoint of follow) await followEndpoint(scope, endpoint);
  return result.ok ? succeed(null) : result;
}
