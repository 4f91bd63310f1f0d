import type { Channel } from "@/domain/alerts/channel";
import type { AlertChannel } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";
import { unsealKey } from "@/server/secrets/sealed-key";
import { UNREADABLE } from "./send-to-channel";
import { isTesting } from "./test-channel";

function whyFailing({ settings }: Scope, row: AlertChannel): Channel["failing"] {
  const { kind, sealedTarget, failure, failingSince: since } = row;
  // Said at once, or the first to learn of it would be an alert that nobody gets.
  if (kind !== "environment" && unsealKey(sealedTarget, settings.consoleSecret) === null) {
    return { reason: UNREADABLE, since };
  }
  return failure && since !== null ? { reason: failure, since } : null;
}

export async function listChannels(scope: Scope): Promise<Channel[]> {
  const { db, now, organization } = scope;
  const rows = await db.alertChannel.findMany({
    where: { organizationId: organization.id },
    include: { messages: { where: { nextTryAt: { not: null } }, select: { id: true } } },
    orderBy: { id: "asc" },
  });
  return rows.map((row) => {
    const { id, kind, label, testedAt } = row;
    return {
      id,
      kind,
      label,
      testing: isTesting(row, now()),
      testedAt,
      failing: whyFailing(scope, row),
      waiting: row.messages.length,
    };
  });
}
