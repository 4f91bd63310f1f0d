import { decodeSecret, readSecrets, secretPrefix, type SigningKeys } from "../secret.ts";
import { refuse, type Mistake, type Refusal } from "./finding.ts";

const maxSecretLength = 1000;

const extras: { kind: Mistake["kind"]; pattern: RegExp; sentence: string }[] = [
  {
    kind: "secret-variable-name",
    pattern: /^\s*(export\s+)?["']?\w*secret\w*["']?\s*[=:]\s*/gi,
    sentence: "The secret has its variable's name in front. It starts at whsec_.",
  },
  {
    kind: "secret-quoted",
    pattern: /["'`‘’“”„]/g,
    sentence: "The secret has quotes around it. They are not part of it.",
  },
  {
    kind: "secret-version-prefix",
    pattern: /(?<!\S)v1,/g,
    sentence:
      'The secret has "v1," in front. That belongs to a signature; a secret starts at whsec_.',
  },
  {
    // Whitespace between two secrets is how a rotation is written, and is no mistake.
    kind: "secret-whitespace",
    pattern: /^[\s\u200b]+|([\s\u200b]|\\[rn])+(?![\s\u200b]*whsec_)/g,
    sentence:
      "The secret has a newline or a space in or around it. A file or a copy often adds one.",
  },
];

type PastedSecret = { ok: true; secrets: string[]; keys: SigningKeys[]; mistakes: Mistake[] };

/** One secret or several, freed of what came along in the paste, with each such thing named. */
export function readPastedSecret(pasted: string): PastedSecret | Refusal {
  if (pasted.length > maxSecretLength) {
    return refuse("secret", `The secret is over the limit of ${maxSecretLength} characters.`);
  }
  const mistakes: Mistake[] = [];
  let text = pasted;
  for (const { kind, pattern, sentence } of extras) {
    const cleaned = text.replace(pattern, "");
    if (cleaned !== text) mistakes.push({ kind, input: "secret", sentence });
    text = cleaned;
  }

  if (!text) return refuse("secret", "Paste the endpoint's signing secret. It starts with whsec_.");
  if (!text.toLowerCase().includes(secretPrefix)) {
    if (/^\W*(v1[,=]|t=)/.test(pasted)) {
      return refuse("secret", "This is a signature. The signing secret starts with whsec_.");
    }
    text = secretPrefix + text;
    const sentence = "The secret lacks whsec_ in front. Keep it whole, as Sursa issued it.";
    mistakes.push({ kind: "secret-prefix-missing", input: "secret", sentence });
  }

  const secrets = text.match(/[^\s,]+/g) ?? [];
  if (!secrets.every(decodeSecret)) {
    return refuse(
      "secret",
      "The secret is not whsec_ followed by base64url. Copy it exactly as Sursa issued it.",
    );
  }
  return { ok: true, secrets, keys: readSecrets(secrets), mistakes };
}
