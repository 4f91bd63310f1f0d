import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { snippets } from "./snippets.ts";
import { eventJson, otherSecret, secret, signNow, tempFolder } from "./testing/fixtures.ts";

const commands = {
  node: (headers) => [
    process.execPath,
    "--input-type=module",
    "--eval",
    `import { readFileSync } from "node:fs"; import { verify } from "./verify.mjs";
     console.log(verify(JSON.parse(process.argv[1]), readFileSync("body")) ? "matches" : "refused")`,
    JSON.stringify(headers),
  ],
  python: (headers) => [
    "python3",
    "-c",
    `import json, sys; from verify import verify
print("matches" if verify({k.title(): v for k, v in json.loads(sys.argv[1]).items()}, open("body", "rb").read()) else "refused")`,
    JSON.stringify(headers),
  ],
  shell: (headers) => [
    "sh",
    "-c",
    'sh verify.sh "$@" body > /dev/null && echo matches || echo refused',
    "sh",
    ...["id", "timestamp", "signature"].map((name) => headers[`webhook-${name}`] ?? ""),
  ],
};

describe.each(snippets)("the $label snippet", ({ language, fileName, code }) => {
  function run(headers, { body = eventJson, secrets = secret } = {}) {
    const cwd = tempFolder();
    writeFileSync(path.join(cwd, fileName), code);
    writeFileSync(path.join(cwd, "body"), body);
    const [command, ...args] = commands[language](headers);
    const env = { ...process.env, SURSA_WEBHOOK_SECRET: secrets };
    const { stdout, stderr, error } = spawnSync(command, args, { cwd, env, encoding: "utf8" });
    if (error) throw error;
    return { verdict: stdout.trim(), stderr };
  }

  test("accepts a delivery with an unpadded base64url secret", () => {
    expect(run(signNow(eventJson))).toEqual({ verdict: "matches", stderr: "" });
  });

  test("accepts either side of a rotation", () => {
    expect(run(signNow(eventJson, { secrets: [otherSecret, secret] })).verdict).toBe("matches");
    expect(run(signNow(eventJson), { secrets: `${otherSecret} ${secret}\n` }).verdict).toBe(
      "matches",
    );
  });

  test.each([
    ["a changed body", () => run(signNow(eventJson), { body: `${eventJson}\n` })],
    ["a changed id", () => run({ ...signNow(eventJson), "webhook-id": "evt_2" })],
    ["another secret", () => run(signNow(eventJson, { secrets: otherSecret }))],
    ["an old timestamp", () => run(signNow(eventJson, { age: 400 }))],
    ["a future timestamp", () => run(signNow(eventJson, { age: -400 }))],
    [
      "a wildcard for a signature",
      () => run({ ...signNow(eventJson), "webhook-signature": "v1,*" }),
    ],
    ["no headers", () => run({})],
  ])("refuses %s", (_, attempt) => {
    expect(attempt().verdict).toBe("refused");
  });

  test("names the variable when the secret is not set", () => {
    const { verdict, stderr } = run(signNow(eventJson), { secrets: "" });
    expect(verdict).not.toBe("matches");
    expect(stderr).toContain("Set SURSA_WEBHOOK_SECRET");
  });
});
