import { writeForChat, writeForMail, type Message } from "@/domain/alerts/message";
import { fail, type Result } from "@/domain/result";
import type { Context } from "@/server/context";
import type { AlertChannel } from "@/server/database/generated/sqlite/client";
import { sendMail } from "@/server/mail/send-mail";
import { unsealKey } from "@/server/secrets/sealed-key";
import { findPublicAddresses } from "../http/address-guard";
import { callUrl } from "../http/call-url";

export const UNREADABLE = "It was saved under another CONSOLE_SECRET. Remove it, and add it again.";

type Sending = { key: string; message: Message; note: string | null };

async function send(
  context: Context,
  { kind, sealedTarget }: AlertChannel,
  { key, message, note }: Sending,
): Promise<Result<null, string>> {
  const { consoleSecret, publicUrl, alertWebhookUrl } = context.settings;
  // Only the environment itself can name an address that goes unchecked, never a row.
  const target = kind === "environment" ? alertWebhookUrl : unsealKey(sealedTarget, consoleSecret);
  if (target === null) {
    return fail(kind === "environment" ? "ALERT_WEBHOOK_URL is no longer set." : UNREADABLE);
  }

  if (kind === "email") {
    const mail = writeForMail(message, { publicUrl, note });
    const sent = await sendMail(context, { to: target, id: key, ...mail });
    return sent.ok ? sent : fail(sent.failure.message);
  }

  const url = new URL(target);
  const addresses = kind === "webhook" ? await findPublicAddresses(url) : null;
  if (addresses?.ok === false) return addresses;
  return callUrl(url, {
    json: writeForChat(message, { publicUrl, note }),
    headers: { "Idempotency-Key": key },
    pinned: addresses?.value,
  });
}

/** Sends one message now. Gives the columns that say whether the channel is failing. */
export async function sendToChannel(context: Context, channel: AlertChannel, sending: Sending) {
  const sent = await send(context, channel, sending);
  if (sent.ok) return { failure: null, failingSince: null };
  return {
    // It may hold a mail server's own words, and PostgreSQL stores no NUL.
    failure: sent.failure.replace(/\p{Cc}+/gu, " ").slice(0, 300),
    failingSince: channel.failingSince ?? context.now(),
  };
}
