import { timingSafeEqual } from "node:crypto";
import { readSecrets, type Secrets } from "./secret.ts";
import { sign, type RawBody } from "./sign.ts";
import {
  formats,
  readClaim,
  secondsOutsideWindow,
  signatureHeader,
  toleranceSeconds,
  type Format,
  type HeaderSource,
} from "./signature-formats.ts";

// From least to most telling: when both formats fail, the later reason is the one reported.
const reasons = ["unsigned", "malformed-header", "mismatch", "stale-timestamp"] as const;

type Refusal = { ok: false; reason: (typeof reasons)[number]; message: string };
export type Verdict = { ok: true; format: Format } | Refusal;

type Delivery = { headers: HeaderSource; body: RawBody; now?: Date };

/** Throws at once on a bad secret. The function it returns never throws on what a sender sent. */
export function createVerifier(secrets: Secrets | undefined): (delivery: Delivery) => Verdict {
  const keys = readSecrets(secrets);

  function verifyFormat(format: Format, { headers, body, now = new Date() }: Delivery): Verdict {
    const claim = readClaim(format, headers);
    if (claim.state === "absent") return unsigned;
    if (claim.state === "malformed") return refuse("malformed-header", claim.message);

    const matches = keys.some((key) => {
      const expected = sign(format, key[format], claim.prefix, body);
      return claim.signatures.some((signature) => equalInConstantTime(signature, expected));
    });
    if (!matches) {
      return refuse(
        "mismatch",
        `No signature in ${signatureHeader[format]} matches. Check the secret, and that the body is the raw bytes as sent.`,
      );
    }

    const age = secondsOutsideWindow(claim.timestamp, now);
    if (age === null) return { ok: true, format };
    return refuse(
      "stale-timestamp",
      `The signature matches, but its timestamp is ${Math.abs(age)} s ${age > 0 ? "behind" : "ahead of"} this clock. The limit is ${toleranceSeconds} s.`,
    );
  }

  return (delivery) => {
    if (typeof delivery.body !== "string" && !ArrayBuffer.isView(delivery.body)) {
      throw new TypeError("Pass the raw body as a Uint8Array or a string, not parsed JSON.");
    }
    let refusal = unsigned;
    for (const format of formats) {
      const verdict = verifyFormat(format, delivery);
      if (verdict.ok) return verdict;
      if (reasons.indexOf(verdict.reason) > reasons.indexOf(refusal.reason)) refusal = verdict;
    }
    return refusal;
  };
}

function refuse(reason: Refusal["reason"], message: string): Refusal {
  return { ok: false, reason, message };
}

const unsigned = refuse("unsigned", "Neither webhook-signature nor X-KB-Signature is present.");

function equalInConstantTime(given: string, expected: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(expected)];
  return a.length === b.length && timingSafeEqual(a, b);
}
