import { type DestinationStream, type Logger, pino } from "pino";
import { maskUrlsIn } from "@/domain/mask-url";
import type { Settings } from "./settings/settings";

const censor = "[redacted]";
const secretFields = ["authorization", "cookie", "key", "password", "secret", "token", "sealedKey"];

/** JSON lines, with secrets taken out both by field name and wherever their text turns up. */
export function createLog(settings: Settings, destination?: DestinationStream): Logger {
  const secrets = secretsIn(settings).map((secret) => JSON.stringify(secret).slice(1, -1));
  const scrub = (line: string) =>
    maskUrlsIn(secrets.reduce((text, secret) => text.replaceAll(secret, censor), line))
      .replace(/whsec_[\w+/=-]+/g, censor)
      .replace(/(Bearer )[^\s"\\]+/g, `$1${censor}`)
      .replace(/(:\/\/[^\s"/:@]*:)[^\s"/@]+@/g, `$1${censor}@`);

  return pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      redact: { censor, paths: secretFields.flatMap((name) => [name, `*.${name}`, `*.*.${name}`]) },
      hooks: { streamWrite: scrub },
    },
    destination,
  );
}

function secretsIn(settings: Settings): string[] {
  return [
    settings.consoleSecret,
    settings.sursaAdminKey,
    settings.sandbox?.key,
    settings.admin?.password,
    settings.oidc?.clientSecret,
    settings.metricsToken,
    settings.alertWebhookUrl,
    settings.heartbeatUrl,
    // A very short one would match ordinary words, and garble the lines.
  ].filter((secret): secret is string => (secret?.length ?? 0) >= 8);
}
