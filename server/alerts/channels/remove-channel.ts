import { fail, succeed, type Result } from "@/domain/result";
import { writeAudited } from "@/server/audit/write-audited";
import type { Scope } from "@/server/scope";
import { findChannel, type ChannelInput } from "./find-channel";

export async function removeChannel(scope: Scope, input: ChannelInput): Promise<Result<null>> {
  const found = await findChannel(scope, input);
  if (!found.ok) return found;
  const { id, kind, label } = found.value;
  if (kind === "environment") {
    return fail({ kind: "refused", message: "Unset ALERT_WEBHOOK_URL to remove this channel." });
  }
  await writeAudited(scope, async (tx, audit) => {
    await tx.alertChannel.deleteMany({ where: { id } });
    await audit({ action: "channel.remove", target: label });
  });
  return succeed(null);
}
