import { decodeSecret, secretPrefix } from "../secret.ts";
import type { Format } from "../signature-formats.ts";
import type { Mistake } from "./finding.ts";
import { toBytes } from "./web-sign.ts";

const rightKey = {
  standard: "Standard Webhooks uses the text after whsec_, decoded as base64url.",
  legacy: "The legacy format uses the whole secret as text, whsec_ included.",
};

type PossibleKey = { key: Uint8Array<ArrayBuffer>; mistakes: Mistake[] };

/** The keys that people derive from a secret by mistake. */
export function wrongKeys(format: Format, secret: string): PossibleKey[] {
  const text = secret.slice(secretPrefix.length);
  const wrong = (key: PossibleKey["key"] | null, how: string): PossibleKey[] => {
    const sentence = `The signature was made with the wrong key: ${how}. ${rightKey[format]}`;
    return key ? [{ key, mistakes: [{ kind: "key-derivation", input: "headers", sentence }] }] : [];
  };
  const undecoded = wrong(toBytes(text), "the text after whsec_ as it stands");

  if (format === "standard") {
    const stripped = decodeSecret(secretPrefix + text.replace(/[-_]/g, ""));
    return [
      ...wrong(toBytes(secret), "the whole secret as text"),
      ...undecoded,
      ...wrong(stripped, "the secret decoded as plain base64, which drops - and _"),
    ];
  }

  const asIssued = secret.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const sentence =
    "The secret was converted to plain base64, as stock libraries need. The legacy format needs it as Sursa issued it.";
  return [
    ...wrong(decodeSecret(secret), "the decoded secret"),
    ...undecoded,
    { key: toBytes(asIssued), mistakes: [{ kind: "secret-converted", input: "secret", sentence }] },
  ];
}
