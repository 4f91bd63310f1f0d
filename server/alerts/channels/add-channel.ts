import { z } from "zod";
import { maskWebhookUrl } from "@/domain/alerts/channel";
import { invalidField, type Result, succeed } from "@/domain/result";
import { writeAudited } from "@/server/audit/write-audited";
import { emailField } from "@/server/input/email-field";
import { storableText } from "@/server/input/typed-text";
import { NO_MAIL_SERVER } from "@/server/mail/send-mail";
import type { Scope } from "@/server/scope";
import { sealKey, unsealKey } from "@/server/secrets/sealed-key";
import { isPlainlyReserved, RESERVED } from "../http/address-guard";

const MOST_CHANNELS = 20;

/** Without what a paste brings along: spaces, quotes, or `Name <…>` from a mail program. */
const pasted = storableText.max(2048, "Use at most 2,048 characters.").transform((text) =>
  text
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^[^<>@]*<([^<>]*)>$|^["'“‘](.*)["'”’]$/s, "$1$2")
    .trim(),
);

const emailAddress = pasted
  .transform((text) => text.replace(/^mailto:/i, ""))
  .pipe(emailField("Enter one e-mail address, such as on-call@example.com."));

function urlFault(url: URL | null) {
  if (!url) return "Enter the webhook’s whole URL, starting with https://.";
  if (isPlainlyReserved(url)) return RESERVED;
  return url.protocol === "https:" ? null : "Use an https URL, since the URL itself is a secret.";
}

const webhookUrl = pasted.transform((text, { addIssue }) => {
  const fault = urlFault(/^https?:\/\/\S+$/i.test(text) ? URL.parse(text) : null);
  if (fault === null) return new URL(text).href;
  addIssue(fault);
  return z.NEVER;
});

export const addChannelInput = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("email"), target: emailAddress }),
  z.object({ kind: z.literal("webhook"), target: webhookUrl }),
]);

const refuse = (message: string) => invalidField("target", message);

export async function addChannel(
  scope: Scope,
  { kind, target }: z.output<typeof addChannelInput>,
): Promise<Result<null>> {
  const { consoleSecret, smtpUrl } = scope.settings;
  if (kind === "email" && smtpUrl === null) return refuse(NO_MAIL_SERVER);
  const organizationId = scope.organization.id;
  const label = kind === "email" ? target : maskWebhookUrl(new URL(target));

  return writeAudited(scope, async (tx, audit) => {
    const channels = await tx.alertChannel.findMany({ where: { organizationId } });
    if (channels.some(({ sealedTarget }) => unsealKey(sealedTarget, consoleSecret) === target)) {
      return refuse("Alerts go there already.");
    }
    if (channels.length >= MOST_CHANNELS) {
      return refuse(`An organization can have at most ${MOST_CHANNELS} channels.`);
    }
    await tx.alertChannel.create({
      data: { organizationId, kind, label, sealedTarget: sealKey(target, consoleSecret) },
    });
    await audit({ action: "channel.add", target: label });
    return succeed(null);
  });
}
