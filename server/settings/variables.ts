import { isIP } from "node:net";
import path from "node:path";
import { z } from "zod";
import { isLoopback } from "../input/is-loopback";
import { noFieldMap, parseFieldMap } from "../sursa/field-map";

// A message follows the variable's name, and never repeats its value, which may be a secret.

/** Sheds what comes along in a paste: spaces, line ends, a byte order mark, a pair of quotes. */
function tidy(value: string): string {
  return value
    .trim()
    .replace(/^["'“‘](.*)["'”’]$/s, "$1")
    .trim();
}

/** An empty variable counts as not set. */
function variable<T extends z.ZodType>(schema: T, clean = tidy) {
  return z.preprocess((value) => clean(String(value ?? "")) || undefined, schema);
}

function optional<T extends z.ZodType>(schema: T, clean = tidy) {
  return variable(schema.nullable().default(null), clean);
}

function number(min: number, max: number, kind: "number" | "whole number" = "number") {
  const error = `must be a ${kind} from ${min} to ${max}`;
  return z
    .string()
    .regex(kind === "number" ? /^\d*\.?\d+$/ : /^\d+$/, error)
    .transform(Number)
    .refine((value) => value >= min && value <= max, error);
}

function url(protocols: string[], example: string) {
  const isValid = (text: string) =>
    protocols.some((protocol) => text.toLowerCase().startsWith(`${protocol}://`)) &&
    URL.canParse(text);
  return z.string().refine(isValid, { error: `must be a URL such as ${example}`, abort: true });
}

const webUrl = (example: string) => url(["http", "https"], example);

/** For an address that is sent a credential. */
function privateUrl(example: string) {
  return webUrl(example)
    .refine((text) => {
      const { protocol, hostname } = new URL(text);
      return protocol === "https:" || isLoopback(hostname);
    }, "must use https; plain http is allowed only to localhost")
    .refine((text) => {
      const { username, password, search, hash } = new URL(text);
      return !(username || password || search || hash);
    }, "must not hold a user name, a password, a query or a fragment");
}

const token = z.string().regex(/^[\x21-\x7e]+$/, "must be one word of plain ASCII characters");

const host = z
  .string()
  .transform((text) => text.replace(/^\[(.*)\]$/, "$1"))
  .refine(
    (text) => isIP(text) !== 0 || z.hostname().safeParse(text).success,
    "must be an address such as 127.0.0.1 or 0.0.0.0, with no port",
  );

const publicUrl = webUrl("https://console.example.com")
  .transform((text) => new URL(text))
  .refine(({ href, origin }) => href === `${origin}/`, "must be an origin, with no path after it")
  .transform(({ origin }) => origin);

const databaseUrl = z
  .string()
  .refine(
    (text) => /^file:./.test(text) || (/^postgres(ql)?:\/\//.test(text) && URL.canParse(text)),
    "must be postgresql://USER:PASSWORD@HOST/NAME (with the password percent-encoded) or file:PATH",
  )
  .transform((text) => text.replace(/^file:(.*)/, (_, file) => `file:${path.resolve(file)}`));

const fieldMap = z.string().transform((text, context) => {
  try {
    return parseFieldMap(text);
  } catch (error) {
    context.addIssue(`is not valid: ${(error as Error).message}`);
    return z.NEVER;
  }
});

const addressRanges = z
  .string()
  .transform((text) => text.split(/[\s,]+/).filter(Boolean))
  .transform((all) =>
    all.map((each) => (each.includes("/") ? each : `${each}/${isIP(each) === 6 ? 128 : 32}`)),
  )
  .refine(
    (all) => all.every((each) => z.union([z.cidrv4(), z.cidrv6()]).safeParse(each).success),
    "must be addresses or ranges, such as 127.0.0.1, 10.0.0.0/8",
  )
  .refine(
    (all) => !all.some((each) => each.endsWith("/0")),
    "must not cover every address, or anyone could claim to be anywhere",
  );

export const variables = z.object({
  PORT: variable(number(0, 65535, "whole number").default(3000)),
  HOST: variable(host.default("127.0.0.1")),
  PUBLIC_URL: optional(publicUrl),
  TRUSTED_PROXIES: variable(addressRanges.default([])),
  DATA_DIR: variable(z.string().default("data")),
  DATABASE_URL: optional(databaseUrl),
  CONSOLE_SECRET: optional(z.string().min(16, "must have at least 16 characters")),
  SURSA_ADMIN_KEY: optional(token, (text) => tidy(text).replace(/^Bearer\s+/i, "")),
  SURSA_API_URL: variable(
    privateUrl("https://api.sursa.com")
      .transform((text) => new URL(text).href.replace(/\/+$/, ""))
      .default("https://api.sursa.com"),
  ),
  SURSA_FIELD_MAP: variable(fieldMap.default(noFieldMap)),
  SYNC_INTERVAL_SECONDS: variable(number(0.1, 3600).default(10)),
  SURSA_REQUESTS_PER_SECOND: variable(number(1, 10_000, "whole number").default(5)),
  RETENTION_DAYS: variable(number(1, 36_500, "whole number").default(90)),
  ADMIN_EMAIL: optional(
    z.email({ pattern: z.regexes.unicodeEmail, error: "must be an e-mail address" }).toLowerCase(),
  ),
  // Spaces and quotes can be part of a password. A line end cannot be typed into the form.
  ADMIN_PASSWORD: optional(z.string(), (text) => text.replace(/[\r\n]+$/, "")),
  ALERT_WEBHOOK_URL: optional(webUrl("https://hooks.example.com/alerts")),
  HEARTBEAT_URL: optional(webUrl("https://ping.example.com/console")),
  SMTP_URL: optional(url(["smtp", "smtps"], "smtps://USER:PASSWORD@mail.example.com")),
  MAIL_FROM: optional(
    z.string().regex(/^.*\S@\S+$/, "must be an e-mail address, or Name <address>"),
  ),
  PASSWORD_SIGN_IN: variable(z.stringbool({ error: "must be on or off" }).default(true)),
  OIDC_ISSUER: optional(privateUrl("https://login.example.com")),
  OIDC_CLIENT_ID: optional(z.string()),
  OIDC_CLIENT_SECRET: optional(z.string()),
  METRICS_TOKEN: optional(token),
});
