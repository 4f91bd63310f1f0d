import type { FieldMap } from "../sursa/field-map";

export type Settings = {
  port: number;
  host: string;
  /** An origin, so it has no closing slash. */
  publicUrl: string;
  /** An absolute path. */
  dataDir: string;
  /** `file:` and an absolute path, or a PostgreSQL URL. */
  databaseUrl: string;
  consoleSecret: string;
  sursaAdminKey: string | null;
  /** Without a closing slash. */
  sursaApiUrl: string;
  fieldMap: FieldMap;
  syncIntervalMs: number;
  requestsPerSecond: number;
  retentionDays: number;
  /** Without a password, the first admin uses single sign-on. */
  admin: { email: string; password: string | null } | null;
  passwordSignIn: boolean;
  /** Address ranges in CIDR notation. */
  trustedProxies: string[];
  /** Set by `start` when it runs the demo. */
  sandbox: { url: string; key: string } | null;
  alertWebhookUrl: string | null;
  heartbeatUrl: string | null;
  smtpUrl: string | null;
  mailFrom: string | null;
  oidc: { issuer: string; clientId: string; clientSecret: string } | null;
  metricsToken: string | null;
};
