import type { AlertSettings } from "@/domain/alerts/channel";
import type { Message } from "@/domain/alerts/message";
import type { Scope } from "@/server/scope";
import { listChannels } from "./channels/list-channels";

const RECENT = 15;

export async function readAlertSettings(scope: Scope): Promise<AlertSettings> {
  const channels = await listChannels(scope);
  const rows = await scope.db.alertMessage.findMany({
    where: { channelId: { in: channels.map(({ id }) => id) } },
    include: { channel: { select: { label: true } } },
    orderBy: { id: "desc" },
    take: RECENT,
  });
  return {
    channels,
    canMail: scope.settings.smtpUrl !== null,
    recent: rows.map(({ id, json, channel, createdAt, sentAt, nextTryAt }) => ({
      id,
      subject: (JSON.parse(json) as Message).subject,
      channel: channel.label,
      createdAt,
      state: sentAt !== null ? "sent" : nextTryAt !== null ? "waiting" : "given-up",
    })),
  };
}
