import { createHmac } from "node:crypto";
import { inspect } from "node:util";
import { build } from "esbuild";
import fc from "fast-check";
import { expect, test } from "vitest";
import { toStandardSecret } from "../secret.ts";
import { signatureHeaders } from "../sign.ts";
import { eventJson, otherSecret, secret, vector } from "../testing/fixtures.ts";
import { checkSignature } from "./check-signature.ts";

const { now } = vector;
const sign = (body, secrets = secret) => signatureHeaders({ ...vector, secrets, body });
const lines = (headers, write = (name, value) => `${name}: ${value}`) =>
  Object.entries(headers)
    .map(([name, value]) => write(name, value))
    .join("\n");

async function check(input) {
  const result = await checkSignature({ secret, now, ...input });
  if (!result.ok) return result;
  const outcomes = result.formats.map(({ outcome }) => outcome).join(" ");
  return { outcomes, kinds: result.mistakes.map(({ kind }) => kind) };
}

const clean = { outcomes: "match match", kinds: [] };
const signed = { headers: lines(sign(eventJson)), body: eventJson };
const inRotation = sign(eventJson, [otherSecret, secret]);
const head = `POST /sursa HTTP/1.1\nHost: hooks.example.com\n${lines(inRotation)}\nX-KB-Attempt: 1`;

test("the signatures that openssl gives match in both formats", async () => {
  const request = `webhook-id: ${vector.id}\nwebhook-timestamp: ${vector.timestamp}\nwebhook-signature: ${vector.standard}\nX-KB-Signature: ${vector.legacy}\n\n${vector.body}`;
  expect(await check({ request })).toEqual(clean);
});

test.each([
  ["plain HTTP", head],
  ["CRLF", head.replaceAll("\n", "\r\n") + "\r"],
  ["double-spaced lines", `\n\n${head.replaceAll("\n", "\n\n")}`],
  ["a wrapped line", head.replace(/= v1,/, "=\n  v1,")],
  ["curl -v output", lines(inRotation, (name, value) => `> ${name}: ${value}`)],
  ["curl arguments", lines(inRotation, (name, value) => `-H '${name}: ${value}' \\`)],
  ["a browser's table", lines(inRotation, (name, value) => `${name}\n${value}`)],
  ["tabs", lines(inRotation, (name, value) => `${name}\t${value}  `)],
  [
    "CGI variables",
    lines(inRotation, (name, value) => `HTTP_${name.toUpperCase().replaceAll("-", "_")}=${value}`),
  ],
  ["a Go map", lines(inRotation, (name, value) => `${name}:[${value}]`).replaceAll("\n", " ")],
  ["JSON", JSON.stringify(inRotation)],
  ["JSON lists", lines(inRotation, (name, value) => `"${name}": [\n  "${value}"\n],`)],
  ["console.log output", inspect(inRotation)],
])("headers pasted as %s are read, alone or above the body", async (_, headers) => {
  expect(await check({ headers, body: eventJson })).toEqual(clean);
  expect(await check({ request: `${headers}\n\n${eventJson}` })).toEqual(clean);
  expect(await check({ request: `${headers}\n${eventJson}` })).toEqual(clean);
});

test("a request in a code fence is read", async () => {
  expect(await check({ request: `\`\`\`http\n${head}\n\n${eventJson}\n\`\`\`\n` })).toEqual(clean);
});

test("a body signed with CRLF matches after a textarea made it LF", async () => {
  const headers = lines(sign('{\r\n  "id": 1\r\n}'));
  expect(await check({ headers, body: '{\n  "id": 1\n}' })).toEqual(clean);
});

test.each([
  [`"${secret}"`, ["secret-quoted"]],
  [`${secret}\n`, ["secret-whitespace"]],
  [`${secret.slice(0, 20)}\n${secret.slice(20)}`, ["secret-whitespace"]],
  [`v1,${secret}`, ["secret-version-prefix"]],
  [`export SURSA_WEBHOOK_SECRET='${secret}'`, ["secret-variable-name", "secret-quoted"]],
  [secret.slice(6), ["secret-prefix-missing"]],
])("the secret %j has its mistake named", async (pasted, kinds) => {
  expect(await check({ ...signed, secret: pasted })).toEqual({
    outcomes: "fixable fixable",
    kinds,
  });
});

test("two secrets are no mistake", async () => {
  expect(await check({ ...signed, secret: `${otherSecret} ${secret}` })).toEqual(clean);
});

test("a secret converted for a stock library is named as the legacy format's trouble", async () => {
  expect(await check({ ...signed, secret: toStandardSecret(secret) })).toEqual({
    outcomes: "match fixable",
    kinds: ["secret-converted"],
  });
});

const pretty = (json) => JSON.stringify(JSON.parse(json), null, 2);
const small = eventJson.replace("9007199254740993", "7");

test.each([
  ["gained LF", eventJson, `${eventJson}\n`, ["body-last-newline"]],
  ["gained CRLF", eventJson, `${eventJson}\r\n`, ["body-last-newline"]],
  ["lost LF", `${eventJson}\n`, eventJson, ["body-last-newline"]],
  ["gained spaces", eventJson, `\ufeff ${eventJson} \n\n`, ["body-whitespace"]],
  ["became CRLF", "{\n}", "{\r\n}", ["body-line-endings"]],
  ["was indented", eventJson, `${eventJson.replace("{", "{\n  ")}\n`, ["body-reformatted"]],
  ["had spaces and was pretty-printed", vector.body, pretty(vector.body), ["body-reformatted"]],
  ["was parsed and pretty-printed", small, pretty(small), ["body-reformatted", "body-escapes"]],
  ["had its letters escaped", small, small.replace("ā", "\\u0101"), ["body-escapes"]],
  ["was logged as a string", eventJson, JSON.stringify(eventJson), ["body-quoted"]],
])("a body that %s has its mistake named", async (_, sent, body, kinds) => {
  expect(await check({ headers: lines(sign(sent)), body })).toEqual({
    outcomes: "fixable fixable",
    kinds,
  });
});

test("each format signed with the other's key is named as the wrong derivation", async () => {
  const hmac = (key, prefix) => createHmac("sha256", key).update(prefix + eventJson);
  const decoded = Buffer.from(secret.slice(6), "base64url");
  const headers = lines({
    ...sign(eventJson),
    "webhook-signature": `v1,${hmac(secret, `${vector.id}.${vector.timestamp}.`).digest("base64")}`,
    "x-kb-signature": `t=${vector.timestamp},v1=${hmac(decoded, `${vector.timestamp}.`).digest("hex")}`,
  });
  expect(await check({ headers, body: eventJson })).toEqual({
    outcomes: "fixable fixable",
    kinds: ["key-derivation", "key-derivation"],
  });
});

test.each([301, -301])("a clock %i s off is named apart from the signature", async (offset) => {
  const late = { ...signed, now: new Date(now.getTime() + offset * 1000) };
  const kinds = ["stale-timestamp"];
  expect(await check(late)).toEqual({ outcomes: "match match", kinds });
  expect(await check({ ...late, secret: otherSecret })).toEqual({
    outcomes: "mismatch mismatch",
    kinds,
  });
});

test("a changed body is a mismatch with no cause made up, and a cut one is told by its length", async () => {
  const body = eventJson.replace("c1", "c2");
  expect(await check({ ...signed, body })).toEqual({ outcomes: "mismatch mismatch", kinds: [] });
  const headers = `Content-Length: 500\n${signed.headers}`;
  const { hints } = await checkSignature({ headers, body: "{}", secret, now });
  expect(hints).toEqual([expect.stringMatching(/2 bytes, but Content-Length says 500/)]);
});

test("an empty or absent header is told from a wrong signature", async () => {
  const headers = lines({ ...sign(eventJson), "webhook-id": "", "x-kb-signature": "" });
  expect((await check({ headers, body: eventJson })).outcomes).toBe("malformed absent");
});

test.each([
  [{ request: eventJson }, "request", /Neither/],
  [{ request: head }, "request", /No body/],
  [{ request: `${head}\n\n${"ā".repeat(3 << 20)}` }, "request", /5 MB/],
  [{ ...signed, body: "x".repeat((5 << 20) + 1) }, "body", /5 MB/],
  [{ ...signed, secret: " " }, "secret", /Paste/],
  [{ ...signed, secret: vector.standard }, "secret", /is a signature/],
  [{ ...signed, secret: "whsec_…" }, "secret", /base64url/],
])("input that cannot be checked is refused at its field (%#)", async (paste, input, message) => {
  expect(await check(paste)).toEqual({ ok: false, input, message: expect.stringMatching(message) });
});

test("any signed JSON object matches as a raw request, whatever its text mentions", async () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constant("\n\nwebhook-id: other"));
  const property = fc.asyncProperty(fc.dictionary(text, text), fc.nat(2), async (data, indent) => {
    const body = JSON.stringify(data, null, indent);
    expect(await check({ request: `${lines(sign(body))}\n\n${body}` })).toEqual(clean);
  });
  await fc.assert(property, { seed: 1 });
});

test("what the pages import bundles for a browser", async () => {
  const { outputFiles } = await build({
    entryPoints: ["check-signature.ts", "build-curl.ts", "../snippets.ts"],
    absWorkingDir: import.meta.dirname,
    bundle: true,
    write: false,
    outdir: "unused",
    platform: "browser",
  });
  const logic = outputFiles.filter(({ path }) => !path.endsWith("snippets.js"));
  expect(logic.map(({ text }) => /\bBuffer\b|\bfetch\b|\bprocess\b/.test(text))).toEqual([
    false,
    false,
  ]);
});
