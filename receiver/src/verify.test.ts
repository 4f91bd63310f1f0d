import fc from "fast-check";
import { Webhook } from "standardwebhooks";
import { expect, test } from "vitest";
import { toStandardSecret } from "./secret.ts";
import { signatureHeaders } from "./sign.ts";
import { eventJson, otherSecret, secret, signNow, vector } from "./testing/fixtures.ts";
import { createVerifier } from "./verify.ts";

const standard = {
  "webhook-id": vector.id,
  "webhook-timestamp": String(vector.timestamp),
  "webhook-signature": vector.standard,
};
const legacy = { "x-kb-signature": vector.legacy };
const verifyVector = (headers, changes = {}) =>
  createVerifier(secret)({ headers, body: vector.body, now: vector.now, ...changes });

test("signing gives the signatures that openssl gives", () => {
  expect(signatureHeaders({ ...vector, secrets: secret })).toEqual({ ...standard, ...legacy });
});

test("the Standard Webhooks project's vector verifies", () => {
  const headers = {
    ...standard,
    "webhook-signature": "v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=",
  };
  expect(createVerifier(otherSecret)({ ...vector, headers }).ok).toBe(true);
});

test("a match in either header is enough, and Standard is preferred", () => {
  expect(verifyVector({ ...standard, ...legacy })).toEqual({ ok: true, format: "standard" });
  expect(verifyVector(legacy)).toEqual({ ok: true, format: "legacy" });
  expect(verifyVector({ ...standard, ...legacy, "webhook-id": "other" })).toEqual({
    ok: true,
    format: "legacy",
  });
});

test("headers are read in any letter case, as lists, and from Headers", () => {
  expect(verifyVector({ "X-Kb-Signature": vector.legacy }).ok).toBe(true);
  expect(verifyVector({ ...standard, "webhook-signature": ["v1,AAAA", vector.standard] }).ok).toBe(
    true,
  );
  expect(verifyVector(new Headers(standard)).ok).toBe(true);
});

test.each(["webhook-signature", "x-kb-signature"])(
  "in a rotation, %s passes with either secret",
  (name) => {
    const only = (headers) => ({
      ...headers,
      "webhook-signature": "",
      "x-kb-signature": "",
      [name]: headers[name],
    });
    const both = only(signNow(eventJson, { secrets: [otherSecret, secret] }));
    expect(createVerifier(secret)({ headers: both, body: eventJson }).ok).toBe(true);
    expect(createVerifier(otherSecret)({ headers: both, body: eventJson }).ok).toBe(true);
    const headers = only(signNow(eventJson));
    expect(createVerifier(`"${otherSecret} ${secret}"\n`)({ headers, body: eventJson }).ok).toBe(
      true,
    );
    expect(createVerifier(otherSecret)({ headers, body: eventJson }).reason).toBe("mismatch");
  },
);

test.each([
  [300, undefined],
  [-300, undefined],
  [301, "stale-timestamp"],
  [-301, "stale-timestamp"],
])("a clock %i s from the timestamp gives the reason %s", (offset, reason) => {
  const now = new Date((vector.timestamp + offset) * 1000);
  expect(verifyVector(standard, { now }).reason).toBe(reason);
  expect(verifyVector(legacy, { now }).reason).toBe(reason);
});

test.each([
  [{}, "unsigned", /Neither/],
  [{ ...standard, "webhook-id": undefined }, "malformed-header", /webhook-id/],
  [{ ...standard, "webhook-timestamp": "1614265330abc" }, "malformed-header", /seconds/],
  [
    { ...standard, "webhook-signature": vector.standard.replace("v1", "v2") },
    "malformed-header",
    /v1,/,
  ],
  [{ "x-kb-signature": "v1=00" }, "malformed-header", /t=/],
  [{ ...standard, "webhook-signature": "v1,ā" }, "mismatch", /raw bytes/],
])("a failure says why: %j", (headers, reason, message) => {
  expect(verifyVector(headers)).toEqual({
    ok: false,
    reason,
    message: expect.stringMatching(message),
  });
});

test.each([undefined, " ", "whsec_", "whsec_a", "whsec_ab!cd", "c2VjcmV0"])(
  "the secret %j is refused at once",
  (bad) => {
    expect(() => createVerifier(bad)).toThrow(/signing secret/);
  },
);

test("a parsed body is refused with the cause", () => {
  expect(() => verifyVector(standard, { body: {} })).toThrow(/raw body/);
});

const anySecret = fc
  .uint8Array({ minLength: 16, maxLength: 64 })
  .map((bytes) => `whsec_${Buffer.from(bytes).toString("base64url")}`);

test("what standardwebhooks signs with the converted secret verifies with the issued one", () => {
  const property = fc.property(anySecret, fc.string({ unit: "grapheme" }), (issued, body) => {
    const signature = new Webhook(toStandardSecret(issued)).sign(vector.id, vector.now, body);
    const headers = { ...standard, "webhook-signature": signature };
    return createVerifier(issued)({ headers, body: Buffer.from(body), now: vector.now }).ok;
  });
  fc.assert(property, { seed: 1 });
});

test("any bytes verify as sent, and none with one bit changed", () => {
  const property = fc.property(fc.uint8Array({ minLength: 1 }), fc.nat(), (body, bit) => {
    const [verify, headers] = [createVerifier(secret), signNow(body)];
    expect(verify({ headers, body }).ok).toBe(true);
    const changed = body.slice();
    changed[bit % body.length] ^= 1 << (bit % 8);
    expect(verify({ headers, body: changed }).reason).toBe("mismatch");
  });
  fc.assert(property, { seed: 1 });
});
