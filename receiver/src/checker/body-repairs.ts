import { compactJson, escapeCharacters } from "../json-text.ts";
import type { Mistake } from "./finding.ts";

type Repair = { kind: Mistake["kind"]; sentence: string; undo(body: string): string };

const useRawBytes = "Verify the raw bytes, before any JSON parsing.";

const edgeRepairs: Repair[] = [
  {
    kind: "body-last-newline",
    sentence:
      "The body gained a last newline (LF or CRLF) after it was signed. An editor, a log or a copy often adds one.",
    undo: (body) => body.replace(/\r?\n$/, ""),
  },
  {
    kind: "body-last-newline",
    sentence: "The body lost its last newline after it was signed. Do not trim it.",
    undo: (body) => `${body}\n`,
  },
  {
    kind: "body-whitespace",
    sentence:
      "The body gained spaces, newlines or a byte order mark around it after it was signed.",
    undo: (body) => body.trim(),
  },
];

const layoutRepairs: Repair[] = [
  {
    kind: "body-line-endings",
    sentence: "The body's line endings were changed from LF to CRLF after it was signed.",
    undo: (body) => body.replaceAll("\r\n", "\n"),
  },
  {
    kind: "body-quoted",
    sentence:
      "The body was written out as a quoted string, as a log does. What was signed is the text inside.",
    undo: unquote,
  },
  ...["", " "].map((gap): Repair => ({
    kind: "body-reformatted",
    sentence: `The body was pretty-printed or serialized again after it was signed. ${useRawBytes}`,
    undo: (body) => compactJson(body.trim(), gap),
  })),
];

const escapeMarkup = (body: string) => escapeCharacters(body, /[<>&\u2028\u2029]/g);

const unescapeLetters = (body: string) =>
  body.replace(/\\(?:u(?!00[0-7])([\da-f]{4})|.)/gi, (escape, hex?: string) =>
    hex ? String.fromCharCode(parseInt(hex, 16)) : escape,
  );

const escapeRepairs = [
  escapeMarkup,
  unescapeLetters,
  (body: string) => escapeMarkup(unescapeLetters(body)),
  (body: string) => escapeCharacters(body, /[\u0080-\uffff]/g),
].map((undo): Repair => ({
  kind: "body-escapes",
  sentence: `Escapes such as \\u003c or \\u0101 were rewritten after the body was signed, as parsing and serializing it again does. ${useRawBytes}`,
  undo,
}));

function unquote(body: string): string {
  try {
    const value: unknown = JSON.parse(body);
    return typeof value === "string" ? value : body;
  } catch {
    return body;
  }
}

type PossibleBody = { body: string; mistakes: Mistake[] };

/** Escapes multiply the search fivefold and can swell a body sixfold, which would freeze the tab. */
export const maxLengthForEscapes = 250_000;

/** Each body that may have been signed, the least changed first, with what was undone to get it. */
export function* possibleBodies(pasted: string): Generator<PossibleBody> {
  const tried: PossibleBody[] = [];

  function* tryRepairs(starts: PossibleBody[], repairs: Repair[]) {
    for (const start of starts) {
      for (const { kind, sentence, undo } of repairs) {
        const body = undo(start.body);
        if (tried.some((earlier) => earlier.body === body)) continue;
        const mistakes = [...start.mistakes, { kind, input: "body" as const, sentence }];
        tried.push({ body, mistakes });
        yield { body, mistakes };
      }
    }
  }

  // A browser's textarea turns CRLF into LF, so putting it back corrects no mistake of the user's.
  for (const body of new Set([pasted, pasted.replace(/\r?\n/g, "\r\n")])) {
    tried.push({ body, mistakes: [] });
  }
  yield* tried;
  yield* tryRepairs([...tried], edgeRepairs);
  yield* tryRepairs(tried.slice(0, 1), layoutRepairs);
  if (pasted.length <= maxLengthForEscapes) yield* tryRepairs([...tried], escapeRepairs);
}
