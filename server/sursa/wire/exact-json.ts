import { randomUUID } from "node:crypto";

// A number that would not survive JSON.parse is carried through it as a tagged string. The
// parsers that do this in JavaScript build strings a character at a time, which takes seconds and
// about a gigabyte for a reply near the size limit.
const tag = randomUUID();
// Lazy, since a greedy loop over escapes overflows the regular expression's stack on a long string.
const jsonString = /"[^]*?(?:(?<!\\)(?:\\\\)*"|$)/;
const jsonNumber = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/;
const stringOrNumber = new RegExp(`${jsonString.source}|${jsonNumber.source}`, "g");
const taggedNumber = new RegExp(`"${tag}([^"]+)"`, "g");

const protect = (token: string) =>
  token.startsWith('"') || String(Number(token)) === token ? token : `"${tag}${token}"`;

/** Gives undefined for text that is not JSON. Read its numbers with `digitsOf`. */
export function parseExact(text: string): unknown {
  try {
    return JSON.parse(text.replace(stringOrNumber, protect));
  } catch {
    return undefined;
  }
}

export const stringifyExact = (value: unknown) => JSON.stringify(value).replace(taggedNumber, "$1");

/** A JSON number as it was written, or undefined for any other value. */
export function digitsOf(value: unknown): string | undefined {
  if (typeof value === "number") return String(value);
  return typeof value === "string" && value.startsWith(tag) ? value.slice(tag.length) : undefined;
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function typeName(value: unknown): string {
  if (value === undefined) return "missing";
  if (value === null) return "null";
  if (Array.isArray(value)) return "list";
  return digitsOf(value) === undefined ? typeof value : "number";
}
