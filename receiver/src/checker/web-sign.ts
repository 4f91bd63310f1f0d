import { maxBodyBytes } from "../event.ts";
import { signatureEncoding, type Format } from "../signature-formats.ts";
import { refuse, type Refusal } from "./finding.ts";

export const toBytes = (text: string) => new TextEncoder().encode(text);

export async function webSign(
  format: Format,
  key: Uint8Array<ArrayBuffer>,
  message: Uint8Array<ArrayBuffer>,
): Promise<string> {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  const hmacKey = await crypto.subtle.importKey("raw", key, algorithm, false, ["sign"]);
  const digest = new Uint8Array(await crypto.subtle.sign("HMAC", hmacKey, message));
  return signatureEncoding[format] === "hex"
    ? Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("")
    : btoa(String.fromCharCode(...digest));
}

export function refuseUnsignable(body: string): Refusal | null {
  if (body.length > maxBodyBytes || toBytes(body).length > maxBodyBytes) {
    return refuse("body", "The body is over the limit of 5 MB.");
  }
  if (!crypto.subtle) {
    return refuse(
      "secret",
      "Browsers compute signatures only on https or localhost. Open the console at such an address.",
    );
  }
  return null;
}
