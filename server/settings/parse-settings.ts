import path from "node:path";
import { dialectOf } from "../database/dialect";
import type { Settings } from "./settings";
import { variables } from "./variables";

export type Environment = Record<string, string | undefined>;
type ParsedSettings = Omit<Settings, "consoleSecret"> & { consoleSecret: string | null };
type Values = ReturnType<typeof variables.parse>;

const oidcNames = ["OIDC_ISSUER", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET"] as const;
const adminNames = ["ADMIN_EMAIL", "ADMIN_PASSWORD"] as const;

/** Touches no file. Throws an error with a line for each variable that is wrong. */
export function parseSettings(environment: Environment): ParsedSettings {
  const parsed = variables.safeParse(environment);
  const problems = parsed.success
    ? findMissing(parsed.data)
    : parsed.error.issues.map(({ path, message }) => `${path.join(".")} ${message}`);
  if (!parsed.success || problems.length > 0) throw new Error(problems.join("\n"));

  const values = parsed.data;
  const dataDir = path.resolve(values.DATA_DIR);
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = values;
  const {
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: clientId,
    OIDC_CLIENT_SECRET: clientSecret,
  } = values;
  return {
    port: values.PORT,
    host: values.HOST,
    publicUrl: values.PUBLIC_URL ?? new URL(`http://localhost:${values.PORT}`).origin,
    dataDir,
    databaseUrl: values.DATABASE_URL ?? `file:${path.join(dataDir, "console.db")}`,
    consoleSecret: values.CONSOLE_SECRET,
    sursaAdminKey: values.SURSA_ADMIN_KEY,
    sursaApiUrl: values.SURSA_API_URL,
    fieldMap: values.SURSA_FIELD_MAP,
    syncIntervalMs: Math.round(values.SYNC_INTERVAL_SECONDS * 1000),
    requestsPerSecond: values.SURSA_REQUESTS_PER_SECOND,
    retentionDays: values.RETENTION_DAYS,
    admin: email ? { email, password } : null,
    passwordSignIn: values.PASSWORD_SIGN_IN,
    trustedProxies: values.TRUSTED_PROXIES,
    sandbox: null,
    alertWebhookUrl: values.ALERT_WEBHOOK_URL,
    heartbeatUrl: values.HEARTBEAT_URL,
    smtpUrl: values.SMTP_URL,
    mailFrom: values.MAIL_FROM,
    oidc: issuer && clientId && clientSecret ? { issuer, clientId, clientSecret } : null,
    metricsToken: values.METRICS_TOKEN,
  };
}

function findMissing(values: Values): string[] {
  const adminUsesProvider = values.OIDC_ISSUER && values.ADMIN_PASSWORD === null;
  const setTogether: (readonly (keyof Values)[])[] = [
    oidcNames,
    adminUsesProvider ? [] : adminNames,
  ];
  const problems = setTogether.flatMap((names) => {
    const given = names.find((name) => values[name] !== null);
    const missing = given ? names.filter((name) => values[name] === null) : [];
    return missing.map((name) => `${name} must be set, since ${given} is`);
  });
  if (!values.PASSWORD_SIGN_IN && !values.OIDC_ISSUER) {
    problems.push("PASSWORD_SIGN_IN can be off only with OIDC_ISSUER set, or no one could sign in");
  }
  const isShared = values.DATABASE_URL && dialectOf(values.DATABASE_URL) === "postgresql";
  if (isShared && !values.CONSOLE_SECRET) {
    problems.push(
      "CONSOLE_SECRET must be set with PostgreSQL, the same on every replica. " +
        "Make one with: openssl rand -base64 32",
    );
  }
  return problems;
}
