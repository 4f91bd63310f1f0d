import { compactJson, escapeCharacters } from "../json-text.ts";
import type { Mistake } from "./finding.ts";

type Repair = { kind: Mistake["kind"]; sentence: string; undo(body: string): string };

const useRawBytes = "Verify the raw bytes, before any JSON parsing.";

const layoutRepairs: Repair[] = [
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

/** Each body that may have been signed, the least changed first, with what was undone to get it. */
export function* possibleBodies(pasted: string): Generator<{ body: string; mistakes: Mistake[] }> {
  // A browser's textarea turns CRLF into LF, so putting it back corrects no mistake of the user's.
  const starts = new Set([pasted, pasted.replace(/\r?\n/g, "\r\n")]);
  const seen = new Set(starts);
  for (const body of starts) yield { body, mistakes: [] };

  const plans = [
    ...[...layoutRepairs, ...escapeRepairs].map((repair) => [repair]),
    ...layoutRepairs.flatMap((layout) => escapeRepairs.map((escapes) => [layout, escapes])),
  ];
  for (const plan of plans) {
    for (const start of plan[0]?.kind === "body-last-newline" ? starts : [pasted]) {
      const body = plan.reduce((text, repair) => repair.undo(text), start);
      if (seen.has(body)) continue;
      seen.add(body);
      yield {
        body,
        mistakes: plan.map(({ kind, sentence }) => ({ kind, input: "body", sentence })),
      };
    }
  }
}
