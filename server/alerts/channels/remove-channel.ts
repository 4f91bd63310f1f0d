import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Scope } from "@/server/scope";
import { findChannel, type ChannelInput } from "./find-channel";

export async function removeChannel(scope: Scope, input: ChannelInput): Promise<Result<null>> {
  const found = await findChannel(scope, input);
  if (!found.ok) return found;
  const { id, organizationId, kind, label } = found.value;
  if (kind === "environment") {
    return fail({ kind: "refused", message: "Unset ALERT_WEBHOOK_URL to remove this channel." });
  }
  await writeInTurn(scope, { organizationId }, (tx) =>
    tx.alertChannel.deleteMany({ where: { id } }),
  );
  await writeAuditEntry(scope, { action: "channel.remove", target: label }, "done");
  return succeed(null);
}
