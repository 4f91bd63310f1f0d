// JSON is shown by slicing its text. It is never parsed, so no number loses a digit, and a folded
// part costs one pass over its characters and no memory.

/** A value, by its place in the text. `key` is the member's name as written, quotes and all. */
export type JsonNode = { key: string | null; start: number; end: number };

const isSpacing = (character?: string) =>
  character !== undefined && " \t\n\r,:".includes(character);

function skipSpacing(text: string, from: number) {
  let at = from;
  while (isSpacing(text[at])) at++;
  return at;
}

function endOfString(text: string, start: number) {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}

function endOfValue(text: string, start: number) {
  let depth = 0;
  let at = start;
  do {
    const character = text[at];
    if (character === "{" || character === "[") depth++;
    else if (character === "}" || character === "]") depth--;
    at = character === '"' ? endOfString(text, at) : at + 1;
  } while (at < text.length && (depth > 0 || !(isSpacing(text[at]) || "]}".includes(text[at]!))));
  return at;
}

export const rootOf = (text: string): JsonNode => ({
  key: null,
  start: skipSpacing(text, 0),
  end: text.trimEnd().length,
});

/** The first `limit` members of an object or a list, and how many it has. */
export function membersOf(text: string, { start, end }: JsonNode, limit: number) {
  const members: JsonNode[] = [];
  let count = 0;
  for (let at = skipSpacing(text, start + 1); at < end - 1; count++) {
    const keyEnd = text[start] === "{" ? endOfString(text, at) : at;
    const valueStart = skipSpacing(text, keyEnd);
    const valueEnd = endOfValue(text, valueStart);
    if (count < limit) {
      members.push({ key: text.slice(at, keyEnd) || null, start: valueStart, end: valueEnd });
    }
    at = skipSpacing(text, valueEnd);
  }
  return { members, count };
}
