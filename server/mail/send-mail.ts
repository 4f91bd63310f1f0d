import { createTransport } from "nodemailer";
import { fail, succeed, type Result } from "@/domain/result";
import { SECOND } from "@/domain/time";
import type { Context } from "@/server/context";

type Mail = {
  /** One address. */
  to: string;
  subject: string;
  text: string;
  /** The same for each try of one mail, so that a mail client can drop a second copy. */
  id?: string;
};

export const NO_MAIL_SERVER = "The console has no mail server. Set SMTP_URL, and restart it.";

const TIMEOUT_MS = 10 * SECOND;

/** Nodemailer would wait for minutes, and beside a URL it takes options only from its query. */
function withTimeouts(smtpUrl: string) {
  const url = new URL(smtpUrl);
  for (const stage of ["dns", "connection", "greeting", "socket"]) {
    const option = `${stage}Timeout`;
    if (!url.searchParams.has(option)) url.searchParams.set(option, String(TIMEOUT_MS));
  }
  return url.href;
}

/** Hands a plain-text mail to the server of SMTP_URL. */
export async function sendMail(
  { settings }: Context,
  { to, subject, text, id }: Mail,
): Promise<Result<null>> {
  if (settings.smtpUrl === null) return fail({ kind: "refused", message: NO_MAIL_SERVER });
  const { hostname } = new URL(settings.publicUrl);
  try {
    await createTransport(withTimeouts(settings.smtpUrl)).sendMail({
      from: settings.mailFrom ?? { name: "Sursa Console", address: `sursa-console@${hostname}` },
      // As a string, it would be read as a list.
      to: { name: "", address: to },
      subject,
      text,
      messageId: id && `<${id}@${hostname}>`,
      headers: { "Auto-Submitted": "auto-generated" },
    });
    return succeed(null);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    return fail({ kind: "refused", message: `The mail server did not take it: ${reason}` });
  }
}
