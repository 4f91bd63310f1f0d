import path from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { parseSettings } from "./parse-settings";
import { variables } from "./variables";

const complete = {
  PORT: "8080",
  HOST: "0.0.0.0",
  PUBLIC_URL: "https://console.example.com",
  DATA_DIR: "/var/lib/sursa console",
  DATABASE_URL: "postgresql://console:p%40ss@db.example.com/console",
  CONSOLE_SECRET: "0123456789abcdef0123456789abcdef",
  SURSA_ADMIN_KEY: "Key_123",
  SURSA_API_URL: "http://127.0.0.1:4010",
  SYNC_INTERVAL_SECONDS: "0.5",
  SURSA_REQUESTS_PER_SECOND: "20",
  RETENTION_DAYS: "30",
  ADMIN_EMAIL: "ada@example.com",
  ADMIN_PASSWORD: "correct horse battery",
  ALERT_WEBHOOK_URL: "http://10.0.0.5/alerts",
  HEARTBEAT_URL: "https://ping.example.com/a",
  SMTP_URL: "smtps://me:pw@mail.example.com",
  MAIL_FROM: "Console <console@example.com>",
  OIDC_ISSUER: "https://login.example.com/",
  OIDC_CLIENT_ID: "console",
  OIDC_CLIENT_SECRET: "s3cret",
  METRICS_TOKEN: "token",
  PASSWORD_SIGN_IN: "off",
  TRUSTED_PROXIES: "127.0.0.1, ::1 10.0.0.0/8",
};

test("with nothing set, the console is local, on SQLite", () => {
  expect(parseSettings({})).toMatchObject({
    port: 3000,
    host: "127.0.0.1",
    publicUrl: "http://localhost:3000",
    databaseUrl: `file:${path.resolve("data/console.db")}`,
    sursaAdminKey: null,
    syncIntervalMs: 10_000,
    requestsPerSecond: 5,
    retentionDays: 90,
    admin: null,
    oidc: null,
    passwordSignIn: true,
    trustedProxies: [],
  });
});

test("an empty variable counts as not set", () => {
  const empty = Object.fromEntries(Object.keys(variables.shape).map((name) => [name, ""]));

  expect(parseSettings(empty)).toEqual(parseSettings({}));
});

test("a value pasted with spaces, quotes, line ends or a BOM equals the clean one", () => {
  const names = Object.keys(complete).filter((name) => name !== "ADMIN_PASSWORD");
  const padding = fc.string({ unit: fc.constantFrom(..." \t\r\n\u00a0\ufeff"), maxLength: 3 });
  const quotes = fc.constantFrom(["", ""], ['"', '"'], ["'", "'"], ["“", "”"]);

  fc.assert(
    fc.property(
      fc.constantFrom(...names),
      padding,
      quotes,
      padding,
      (name, a, [open, close], b) => {
        const pasted = { ...complete, [name]: `${a}${open}${complete[name]}${close}${b}` };
        expect(parseSettings(pasted)).toEqual(parseSettings(complete));
      },
    ),
    { seed: 1 },
  );
});

test.each([
  ["ADMIN_EMAIL", "Ada@Example.COM"],
  ["ADMIN_PASSWORD", "correct horse battery\r\n"],
  ["PUBLIC_URL", "HTTPS://Console.Example.com:443/"],
  ["SURSA_API_URL", "http://127.0.0.1:4010/"],
  ["SURSA_ADMIN_KEY", "Bearer Key_123"],
])("%s=%j equals the clean one", (name, value) => {
  expect(parseSettings({ ...complete, [name]: value })).toEqual(parseSettings(complete));
});

test("a password keeps its spaces and quotes", () => {
  const { admin } = parseSettings({ ...complete, ADMIN_PASSWORD: ' "a b" ' });

  expect(admin.password).toBe(' "a b" ');
});

test.each([
  ["PORT", "65536"],
  ["PORT", "30o0"],
  ["HOST", "localhost:3000"],
  ["PUBLIC_URL", "console.example.com"],
  ["PUBLIC_URL", "https://example.com/console"],
  ["DATABASE_URL", "mysql://me:hunter2@db/console"],
  ["CONSOLE_SECRET", "hunter2"],
  ["CONSOLE_SECRET", ""],
  ["SURSA_ADMIN_KEY", "hunter2\r\nX-Other: 1"],
  ["SURSA_API_URL", "http://sursa.example.com"],
  ["SURSA_API_URL", "http://127.0.0.1.example.com"],
  ["SURSA_API_URL", "https://me:hunter2@sursa.example.com"],
  ["SURSA_FIELD_MAP", "{"],
  ["SYNC_INTERVAL_SECONDS", "0"],
  ["SURSA_REQUESTS_PER_SECOND", "-1"],
  ["RETENTION_DAYS", "1e3"],
  ["ADMIN_EMAIL", "ada"],
  ["ADMIN_EMAIL", ""],
  ["PASSWORD_SIGN_IN", "of"],
  ["TRUSTED_PROXIES", "proxy.example.com"],
  ["TRUSTED_PROXIES", "10.0.0.0/33"],
  ["TRUSTED_PROXIES", "0.0.0.0/0"],
  ["SMTP_URL", "https://mail.example.com"],
  ["OIDC_ISSUER", "http://login.example.com"],
  ["OIDC_CLIENT_SECRET", ""],
])("%s=%j is refused by name, with no secret repeated", (name, value) => {
  const parse = () => parseSettings({ ...complete, [name]: value });

  expect(parse).toThrow(new RegExp(`^${name} (must|is not valid)`));
  expect(parse).not.toThrow("hunter2");
});

test("only single sign-on lets passwords be off, or the first admin go without one", () => {
  expect(() => parseSettings({ PASSWORD_SIGN_IN: "off" })).toThrow(/^PASSWORD_SIGN_IN/);
  expect(() => parseSettings({ ADMIN_EMAIL: "ada@example.com" })).toThrow(/^ADMIN_PASSWORD/);
  expect(parseSettings({ ...complete, ADMIN_PASSWORD: "" })).toMatchObject({
    admin: { email: "ada@example.com", password: null },
    passwordSignIn: false,
  });
});

test("every bad value is reported at once", () => {
  expect(() => parseSettings({ PORT: "x", RETENTION_DAYS: "0" })).toThrow(
    /^PORT.*\nRETENTION_DAYS/,
  );
});
