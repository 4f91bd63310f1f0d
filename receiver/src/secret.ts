export const secretPrefix = "whsec_";

/** One secret, several in a list, or several in one space-separated string. */
export type Secrets = string | readonly string[];

/** The Standard Webhooks key, or null when the text after `whsec_` is not base64url or base64. */
export function decodeSecret(secret: string): Uint8Array<ArrayBuffer> | null {
  if (!/^whsec_[\w+/-]+={0,2}$/.test(secret)) return null;
  try {
    return Uint8Array.from(atob(toBase64(secret)), (character) => character.charCodeAt(0));
  } catch {
    return null;
  }
}

/** The form that stock Standard Webhooks libraries accept. The legacy header needs the original. */
export function toStandardSecret(secret: string): string {
  return secretPrefix + toBase64(secret);
}

function toBase64(secret: string): string {
  const text = secret
    .slice(secretPrefix.length)
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replaceAll("=", "");
  return text.padEnd(Math.ceil(text.length / 4) * 4, "=");
}

export type SigningKeys = { standard: Uint8Array<ArrayBuffer>; legacy: Uint8Array<ArrayBuffer> };

/** The key of each format, for each secret. Throws on a bad secret, without repeating it. */
export function readSecrets(secrets: Secrets | undefined): SigningKeys[] {
  // No secret holds a quote or a comma, and env files often leave them in.
  const list = [secrets ?? []].flat().flatMap((text) => text.match(/[^\s,"']+/g) ?? []);
  if (list.length === 0) throw new Error("No signing secret was given. It starts with whsec_.");
  return list.map((secret, index) => {
    const standard = decodeSecret(secret);
    if (standard) return { standard, legacy: new TextEncoder().encode(secret) };
    const which = list.length > 1 ? `Signing secret ${index + 1}` : "The signing secret";
    const fault = secret.startsWith(secretPrefix)
      ? "is not base64url after whsec_"
      : "does not start with whsec_";
    throw new Error(`${which} ${fault}. Copy it exactly as Sursa issued it.`);
  });
}
