import { expect, test } from "vitest";
import { createLog } from "./create-log";
import { parseSettings } from "./settings/parse-settings";

function logged(fields, message = "") {
  const lines = [];
  const settings = parseSettings({ SURSA_ADMIN_KEY: 'hunter2-"key"' });
  createLog(settings, { write: (line) => lines.push(line) }).error(fields, message);
  return lines[0];
}

test.each([
  ["a named field", { input: { password: "hunter2" } }],
  ["the admin key inside an error", { err: new Error('Refused hunter2-"key"') }],
  ["a signing secret", { body: '{"value":"whsec_hunter2-_"}' }],
  ["a bearer token", { header: "Bearer hunter2" }],
  ["a URL's password", { url: "postgresql://me:hunter2@db/console" }],
  ["a token in a URL", { err: new Error('Cannot reach "https://example.com/in?token=hunter2"') }],
])("%s stays out of the log, and the line stays JSON", (_, fields) => {
  const line = logged(fields, "Failed");

  expect(line).not.toContain("hunter2");
  expect(JSON.parse(line)).toMatchObject({ level: "error", msg: "Failed" });
});

test("ordinary fields are kept", () => {
  const fields = { endpoint: "7", url: "https://example.com:8443/a@b" };

  expect(JSON.parse(logged(fields))).toMatchObject(fields);
});
