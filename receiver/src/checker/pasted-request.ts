import { refuse, type Refusal } from "./finding.ts";

const maxHeadLength = 64 * 1024;

export type Paste = { request: string } | { headers: string; body: string };

type PastedDelivery = { ok: true; headers: Record<string, string>; body: string };

const word = String.raw`[^\s"'‘’“”,\]}|]+`;
// A list runs on, across a wrapped line too, for as long as its items look like `v1,…` or `t=…`.
const list = String.raw`[^\s"'‘’“”\]}|]+(?:\s+(?:v\w+[,=]|t=)[^\s"'‘’“”\]}|]+)*`;

const valuePatterns = {
  "webhook-id": word,
  "webhook-timestamp": word,
  "webhook-signature": list,
  "x-kb-signature": list,
  "content-length": word,
};

/**
 * Headers are looked for by name rather than parsed by line, since they come as HTTP, `curl -v`
 * output, `-H` arguments, JSON, a printed map, CGI variables or a browser's two-column table.
 */
function findHeaders(text: string): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const [name, value] of Object.entries(valuePatterns)) {
    const spelling = name.replaceAll("-", "[-_]");
    const separator = String.raw`[\s"'‘’“”:=>[|]{1,40}`;
    const notAHeader = String.raw`(?![\s"'‘’“”:=>[|]|[a-z-]+:\s)`;
    const pattern = `(?<![a-z-])${spelling}${separator}${notAHeader}(${value})`;
    const values = Array.from(text.matchAll(new RegExp(pattern, "gi")), (match) => match[1] ?? "");
    headers[name] = (value === list ? values.join(" ") : values[0]) ?? "";
  }
  return headers;
}

/** The body starts at the first line of JSON after the signature, or else after a blank line. */
function splitRequest(pasted: string): { headers: string; body: string } {
  const isFenced = pasted.trimStart().startsWith("```") && pasted.trimEnd().endsWith("```");
  const request = isFenced
    ? pasted
        .trimEnd()
        .slice(0, -3)
        .replace(/\r?\n$/, "")
    : pasted;

  const from = Math.max(0, request.search(/(webhook|x[-_]kb)[-_]signature/i));
  const rest = request.slice(from, maxHeadLength);
  const gap = /\n(?=[^\S\r\n]*"?\{)/.exec(rest) ?? /\n[ \t]*\r?\n/.exec(rest);
  const end = gap ? from + gap.index + gap[0].length : request.length;
  return { headers: request.slice(0, end), body: request.slice(end) };
}

export function readPaste(paste: Paste): PastedDelivery | Refusal {
  const isWhole = "request" in paste;
  const { headers: head, body } = isWhole ? splitRequest(paste.request) : paste;
  const input = isWhole ? "request" : "headers";
  if (head.length > maxHeadLength) {
    return refuse(input, "The headers are over the limit of 64 kB, or no blank line ends them.");
  }

  const headers = findHeaders(head);
  if (!headers["webhook-signature"] && !headers["x-kb-signature"]) {
    return refuse(input, "Neither a webhook-signature nor an X-KB-Signature header was found.");
  }
  if (body.trim()) return { ok: true, headers, body };
  return isWhole
    ? refuse("request", "No body was found. Paste it below the headers, after a blank line.")
    : refuse("body", "Paste the body, exactly as the receiver got it.");
}
