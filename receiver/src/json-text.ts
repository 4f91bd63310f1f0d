// JSON.parse rounds numbers above 2^53, so an event is kept as text and cut out of text.

/** The source text of each member of a valid JSON object or array, by name or by index. */
export function splitMembers(json: string): Map<string, string> {
  const members = new Map<string, string>();
  let depth = 0;
  let inString = false;
  let start = 0;
  let name: string | null = null;

  for (let at = 0; at < json.length; at++) {
    const character = json[at];
    if (inString) {
      if (character === "\\") at++;
      else if (character === '"') inString = false;
    } else if (character === '"') {
      inString = true;
    } else if (character === "{" || character === "[") {
      if (++depth === 1) start = at + 1;
    } else if (depth !== 1) {
      if (character === "}" || character === "]") depth--;
    } else if (character === ":") {
      name = JSON.parse(json.slice(start, at));
      start = at + 1;
    } else if (character === "," || character === "}" || character === "]") {
      const value = json.slice(start, at).trim();
      if (value) members.set(name ?? String(members.size), value);
      start = at + 1;
    }
  }
  return members;
}

/** A member of a valid JSON object as opaque text: a string's value, or a number's own digits. */
export function readOpaque(json: string, name: string): string | null {
  const source = splitMembers(json).get(name) ?? "";
  if (source.startsWith('"')) return JSON.parse(source) || null;
  return /^-?\d/.test(source) ? source : null;
}

/** Valid JSON has line breaks only between tokens, so dropping them changes no value. */
export function toOneLine(json: string): string {
  return json.replace(/[\r\n]\s*/g, "").trim();
}

/** Lays valid JSON out with no whitespace but `gap` after each colon and comma. */
export function compactJson(json: string, gap = ""): string {
  let inString = false;
  return json.replace(/\\.|[":,]|[ \t\r\n]+/g, (token) => {
    if (token === '"') inString = !inString;
    if (inString || token === '"') return token;
    return token === ":" || token === "," ? token + gap : token.trim();
  });
}

/** Writes each character that the global pattern matches as a JSON `\u` escape. */
export function escapeCharacters(json: string, pattern: RegExp): string {
  return json.replace(
    pattern,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
