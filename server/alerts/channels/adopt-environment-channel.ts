import { maskWebhookUrl } from "@/domain/alerts/channel";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import { sealKey, unsealKey } from "@/server/secrets/sealed-key";
import type { Shift } from "@/server/worker/shift";

/** Gives ALERT_WEBHOOK_URL a row, so that it is tested, retried and shown like any channel. */
export function adoptEnvironmentChannel({ context, organization, lease }: Shift) {
  const { alertWebhookUrl, consoleSecret } = context.settings;
  // The sandbox is always in trouble, and that should wake nobody.
  const url = organization.kind === "sandbox" ? null : alertWebhookUrl;
  const where = { organizationId: organization.id, kind: "environment" } as const;

  return writeInTurn(context, lease, async (tx) => {
    if (url === null) return tx.alertChannel.deleteMany({ where });
    const known = await tx.alertChannel.findFirst({ where });
    if (known && unsealKey(known.sealedTarget, consoleSecret) === url) return;
    const target = {
      label: maskWebhookUrl(new URL(url)),
      sealedTarget: sealKey(url, consoleSecret),
    };
    if (!known) return tx.alertChannel.create({ data: { ...where, ...target } });
    // The row stays, so that what a wrong URL held up reaches the right one.
    const untried = { testedAt: null, failure: null, failingSince: null };
    return tx.alertChannel.updateMany({ where, data: { ...target, ...untried } });
  });
}
