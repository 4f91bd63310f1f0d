import { toStandardSecret } from "../secret.ts";
import {
  formats,
  readClaim,
  secondsOutsideWindow,
  type Claim,
  type Format,
} from "../signature-formats.ts";
import { maxLengthForEscapes, possibleBodies } from "./body-repairs.ts";
import type { Mistake, Refusal } from "./finding.ts";
import { wrongKeys } from "./key-derivations.ts";
import { readPaste, type Paste } from "./pasted-request.ts";
import { readPastedSecret } from "./pasted-secret.ts";
import { refuseUnsignable, toBytes, webSign } from "./web-sign.ts";

// From best to worst. "fixable" means no match as pasted, but one once the mistakes are undone.
const outcomes = ["match", "fixable", "mismatch", "malformed", "absent"] as const;
type Outcome = (typeof outcomes)[number];

type FormatCheck = { format: Format; label: string; outcome: Outcome; sentence: string };

export type SignatureCheck = {
  ok: true;
  /** The better of the two formats' outcomes. A stale timestamp does not change it. */
  outcome: Outcome;
  summary: string;
  formats: FormatCheck[];
  mistakes: Mistake[];
  /** What to look at next, where the paste alone cannot name the cause. */
  hints: string[];
};

type Secret = Extract<ReturnType<typeof readPastedSecret>, { ok: true }>;

const labels = {
  standard: "Standard Webhooks (webhook-signature)",
  legacy: "Legacy (X-KB-Signature)",
};

const sentences: Record<Outcome, string> = {
  match: "The signature matches.",
  fixable: "The signature does not match as pasted. It matches once the mistakes named are undone.",
  mismatch: "The signature does not match.",
  malformed: "The signature's headers cannot be read.",
  absent: "The header is not there.",
};

export async function checkSignature(
  input: Paste & { secret: string; now?: Date },
): Promise<SignatureCheck | Refusal> {
  const delivery = readPaste(input);
  if (!delivery.ok) return delivery;
  const refusal = refuseUnsignable(delivery.body);
  if (refusal)
    return "request" in input && refusal.input === "body"
      ? { ...refusal, input: "request" }
      : refusal;
  const secret = readPastedSecret(input.secret);
  if (!secret.ok) return secret;

  const checks: FormatCheck[] = [];
  const mistakes = [...secret.mistakes];
  for (const format of formats) {
    const claim = readClaim(format, delivery.headers);
    let outcome: Outcome = claim.state === "present" ? "mismatch" : claim.state;
    if (claim.state === "present") {
      const undone = await findMatch(format, claim, secret, delivery.body);
      if (undone) outcome = undone.length + secret.mistakes.length > 0 ? "fixable" : "match";
      mistakes.push(...(undone ?? []), ...checkTimestamp(claim.timestamp, input.now ?? new Date()));
    }
    const sentence = claim.state === "malformed" ? claim.message : sentences[outcome];
    checks.push({ format, label: labels[format], outcome, sentence });
  }

  const outcome =
    outcomes.find((best) => checks.some((check) => check.outcome === best)) ?? "absent";
  return {
    ok: true,
    outcome,
    summary: sentences[outcome],
    formats: checks,
    mistakes: [...new Map(mistakes.map((mistake) => [mistake.sentence, mistake])).values()],
    hints:
      outcome === "mismatch"
        ? explainMismatch(delivery.body, delivery.headers["content-length"])
        : explainMatch(checks, secret),
  };
}

/** The mistakes that had to be undone for a match, or null when nothing that we try gives one. */
async function findMatch(
  format: Format,
  claim: Extract<Claim, { state: "present" }>,
  secret: Secret,
  pastedBody: string,
): Promise<Mistake[] | null> {
  const keys = [
    ...secret.keys.map((key) => ({ key: key[format], mistakes: [] })),
    ...secret.secrets.flatMap((text) => wrongKeys(format, text)),
  ];
  for (const { body, mistakes } of possibleBodies(pastedBody)) {
    const message = toBytes(claim.prefix + body);
    for (const candidate of keys) {
      const signature = await webSign(format, candidate.key, message);
      if (claim.signatures.includes(signature)) return [...mistakes, ...candidate.mistakes];
    }
  }
  return null;
}

function checkTimestamp(timestamp: number, now: Date): Mistake[] {
  const age = secondsOutsideWindow(timestamp, now);
  if (age === null) return [];
  const gap = describeSeconds(Math.abs(age));
  let sentence = `The timestamp is ${gap} old, and a receiver refuses one over 5 minutes old. That is normal for a saved delivery; if it was refused on arrival, check the receiver's clock.`;
  if (age < 0)
    sentence = `The timestamp is ${gap} ahead of this clock, and a receiver refuses one over 5 minutes ahead. Check both clocks.`;
  if (timestamp >= 1e12) sentence = "The timestamp is in milliseconds. It must be Unix seconds.";
  return [{ kind: "stale-timestamp", input: "headers", sentence }];
}

function describeSeconds(seconds: number): string {
  if (seconds < 2 * 3600) return `${Math.ceil(seconds / 60)} minutes`;
  if (seconds < 2 * 86_400) return `${Math.round(seconds / 3600)} hours`;
  return `${Math.round(seconds / 86_400)} days`;
}

function explainMismatch(body: string, contentLength = ""): string[] {
  const size = toBytes(body).length;
  const declared = /^\d+$/.test(contentLength) ? Number(contentLength) : size;
  // A byte or two more is a last newline, which has been ruled out already.
  if (declared !== size && declared !== toBytes(body.trim()).length) {
    return [
      `The body has ${size} bytes, but Content-Length says ${declared}. It was cut or changed on its way here.`,
    ];
  }
  return [
    "The secret may be another endpoint's, or one that was rotated out. Each endpoint has its own.",
    "Or the body is not the one that was sent. An event copied from the feed or from this console has other bytes.",
    ...(body.length > maxLengthForEscapes
      ? ["In a body this long, rewritten escapes such as \\u003c are not looked for."]
      : []),
  ];
}

function explainMatch(checks: FormatCheck[], { secrets }: Secret): string[] {
  const [standard, legacy] = checks.map((check) => check.outcome);
  if (standard === "mismatch") {
    return [
      "Only the legacy signature fits, so webhook-id, webhook-timestamp or webhook-signature was changed or cut.",
    ];
  }
  if (standard !== "match" && legacy !== "match") return [];
  const hints = [
    "If the receiver refused this delivery, it holds another secret, or it parses the body before it verifies.",
  ];
  if (secrets.some((secret) => toStandardSecret(secret) !== secret)) {
    hints.push(
      "Stock Standard Webhooks libraries can refuse this secret, as it is base64url. Give them + for -, / for _ after whsec_, and = padding.",
    );
  }
  return hints;
}
