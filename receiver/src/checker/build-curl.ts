import { parseEvent } from "../event.ts";
import { compactJson, escapeCharacters, splitMembers } from "../json-text.ts";
import { signedPrefix, writeSignatureHeaders, type Format } from "../signature-formats.ts";
import { refuse, type Refusal } from "./finding.ts";
import { readPastedSecret } from "./pasted-secret.ts";
import { refuseUnsignable, toBytes, webSign } from "./web-sign.ts";

type CurlInput = {
  /** The event's JSON text, as the feed gives it or as a delivery carried it. */
  event: string;
  secret: string;
  /** The receiver's address. */
  url: string;
  sequence?: number | null;
  payload?: "full" | "thin";
  now?: Date;
};

const label =
  "Rebuilt from the event and signed just now: these are not the bytes that Sursa sent. Run it in sh, bash or zsh within 5 minutes.";

/** A command that posts the event, freshly signed. It holds signatures, never the secret. */
export async function buildCurl(
  input: CurlInput,
): Promise<{ ok: true; label: string; command: string } | Refusal> {
  const refusal = refuseUnsignable(input.event);
  if (refusal) return refusal;
  const parsed = parseEvent(input.event.trim());
  if (!parsed.ok) return refuse("body", parsed.message);
  const { id, type, json } = parsed.event;
  if (!fitsHeader(id)) return refuse("body", "The event's id holds characters that no header can.");
  const secret = readPastedSecret(input.secret);
  if (!secret.ok) return secret;
  const url = readUrl(input.url);
  if (!url) return refuse("url", "Give the receiver's address, such as http://localhost:4000.");

  const sequence = parsed.event.sequence ?? input.sequence ?? 1;
  const body = rebuildBody(json, sequence, input.payload);
  const timestamp = Math.floor((input.now ?? new Date()).getTime() / 1000);
  const signAll = (format: Format) => {
    const message = toBytes(signedPrefix(format, id, timestamp) + body);
    return Promise.all(secret.keys.map((key) => webSign(format, key[format], message)));
  };
  const signatures = { standard: await signAll("standard"), legacy: await signAll("legacy") };
  const headers = {
    "content-type": "application/json",
    ...writeSignatureHeaders(id, timestamp, signatures),
    "x-kb-event-id": id,
    ...(type && fitsHeader(type) && { "x-kb-event": type }),
    "x-kb-delivery": "0",
    "x-kb-attempt": "1",
    "x-kb-sequence": String(sequence),
  };

  // The body is piped from a shell builtin, because Linux caps a program's argument at 128 kB.
  const command = [
    `printf '%s' ${quote(body)} | curl --silent --show-error --include --globoff`,
    `--url ${quote(url)}`,
    ...Object.entries(headers).map(([name, value]) => `--header ${quote(`${name}: ${value}`)}`),
    "--data-binary @-",
  ].join(" \\\n  ");
  return { ok: true, label, command };
}

/** Adds the three fields that a delivery has and the feed lacks. */
function rebuildBody(json: string, sequence: number, payload: CurlInput["payload"]): string {
  const members = splitMembers(compactJson(json));
  if (payload === "thin") members.delete("data");
  members.set("sequence", members.get("sequence") ?? String(sequence));
  members.set("payload", payload ? `"${payload}"` : (members.get("payload") ?? '"full"'));
  members.set("test", members.get("test") ?? "false");
  const body = Array.from(members, ([name, value]) => `${JSON.stringify(name)}:${value}`).join(",");
  // A terminal acts on control characters in a paste, and direction marks disguise a command.
  return escapeCharacters(`{${body}}`, /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g);
}

function readUrl(pasted: string): string | null {
  const text = pasted.trim();
  const address = text.includes("://") ? text : `http://${text}`;
  if (!URL.canParse(address)) return null;
  const url = new URL(address);
  return url.protocol === "http:" || url.protocol === "https:" ? url.href : null;
}

const fitsHeader = (text: string) => /^[!-~]+$/.test(text);
const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;
