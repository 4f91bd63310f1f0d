export type Format = "standard" | "legacy";

/** Standard Webhooks comes first, as Sursa prefers it. */
export const formats: readonly Format[] = ["standard", "legacy"];

export const signatureHeader = { standard: "webhook-signature", legacy: "x-kb-signature" } as const;
export const signatureEncoding = { standard: "base64", legacy: "hex" } as const;
export const toleranceSeconds = 300;

/** A Web `Headers`, node:http's headers, or a plain object with names in any letter case. */
export type HeaderSource =
  | { get(name: string): string | null }
  | Readonly<Record<string, string | readonly string[] | undefined>>;

/** What one format's headers say about a delivery. */
export type Claim =
  | { state: "absent" }
  | { state: "malformed"; message: string }
  | { state: "present"; timestamp: number; prefix: string; signatures: string[] };

/** The text that is signed ahead of the body. */
export function signedPrefix(format: Format, id: string, timestamp: string | number): string {
  return format === "standard" ? `${id}.${timestamp}.` : `${timestamp}.`;
}

export function writeSignatureHeaders(
  id: string,
  timestamp: number,
  signatures: Record<Format, string[]>,
) {
  return {
    "webhook-id": id,
    "webhook-timestamp": String(timestamp),
    "webhook-signature": signatures.standard.map((signature) => `v1,${signature}`).join(" "),
    "x-kb-signature": [`t=${timestamp}`, ...signatures.legacy.map((hex) => `v1=${hex}`)].join(","),
  };
}

export function readClaim(format: Format, headers: HeaderSource): Claim {
  const value = readHeader(headers, signatureHeader[format]);
  if (!value) return { state: "absent" };
  return format === "standard" ? readStandard(value, headers) : readLegacy(value);
}

function readStandard(value: string, headers: HeaderSource): Claim {
  const id = readHeader(headers, "webhook-id");
  const timestamp = readHeader(headers, "webhook-timestamp");
  const signatures = value.match(/(?<=(?:^|[\s,])v1,)[^\s,]+/g);
  if (!id) return malformed("The webhook-id header is missing.");
  if (!timestamp) return malformed("The webhook-timestamp header is missing.");
  if (!isSeconds(timestamp)) return malformed("webhook-timestamp is not a number of seconds.");
  if (!signatures) return malformed('webhook-signature holds no signature that starts with "v1,".');
  const prefix = signedPrefix("standard", id, timestamp);
  return { state: "present", timestamp: Number(timestamp), prefix, signatures };
}

function readLegacy(value: string): Claim {
  const timestamp = value.match(/(?<=(?:^|[\s,])t=)[^\s,]+/)?.[0] ?? "";
  const signatures = value.toLowerCase().match(/(?<=(?:^|[\s,])v1=)[^\s,]+/g);
  if (!isSeconds(timestamp)) return malformed('X-KB-Signature holds no "t=" with Unix seconds.');
  if (!signatures) return malformed('X-KB-Signature holds no signature that starts with "v1=".');
  const prefix = signedPrefix("legacy", "", timestamp);
  return { state: "present", timestamp: Number(timestamp), prefix, signatures };
}

const malformed = (message: string): Claim => ({ state: "malformed", message });
const isSeconds = (text: string) => /^\d{1,15}$/.test(text);

/** `name` is in lower case. An absent header reads as "". */
export function readHeader(headers: HeaderSource, name: string): string {
  if (typeof headers.get === "function") return headers.get(name) ?? "";
  const value = Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  return String(value ?? "").trim();
}

/** Seconds by which the timestamp is behind the clock (negative when ahead), if past the window. */
export function secondsOutsideWindow(timestamp: number, now: Date): number | null {
  const age = Math.floor(now.getTime() / 1000) - timestamp;
  return Math.abs(age) <= toleranceSeconds ? null : age;
}
