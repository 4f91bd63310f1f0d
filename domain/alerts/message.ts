/** One thing that a message tells of. `path` is a page of the console. */
export type Entry = { title: string; text: string; path: string };

/** An alert, before it is written out for a channel. Every part of it is plain text. */
export type Message = {
  kind: "alert" | "update" | "summary" | "all-clear" | "test";
  subject: string;
  entries: Entry[];
};

/** Past this many, entries are only named, as chat services cut or refuse a long message. */
const MOST_IN_FULL = 25;
const MOST_NAMED = 75;

/** One line of a bounded length, whatever Sursa or a receiver put into it. */
function oneLine(text: string, longest: number) {
  const letters = [...text.replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ").trim()];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : letters.join("");
}

export const shortName = (name: string) => oneLine(name, 60);

function layOut({ subject, entries }: Message) {
  const rest = entries.slice(MOST_IN_FULL);
  const named = rest.slice(0, MOST_NAMED).map(({ title }) => shortName(title));
  const unnamed = rest.length > MOST_NAMED ? `, and ${rest.length - MOST_NAMED} more` : "";
  return {
    subject: oneLine(subject, 200),
    entries: entries.slice(0, MOST_IN_FULL).map(({ title, text, path }) => ({
      title: shortName(title),
      text: oneLine(text, 700),
      path,
    })),
    rest: rest.length > 0 ? `Also: ${named.join(", ")}${unnamed}.` : null,
  };
}

/** `note` is a last line of the console's own. */
type Setting = { publicUrl: string; note: string | null };

export function writeForMail(message: Message, { publicUrl, note }: Setting) {
  const { subject, entries, rest } = layOut(message);
  const parts = entries.map(({ title, text, path }) => `${title}\n${text}\n${publicUrl}${path}`);
  return { subject, text: `${[...parts, rest, note].filter(Boolean).join("\n\n")}\n` };
}

const ZERO_WIDTH_SPACE = "\u200b";

/**
 * Slack acts on `&`, `<` and `>`, and links a bare URL. Services that take its format also act on
 * `@name`, Markdown links and backticks. An invisible space breaks those up, and keeps them legible.
 */
const inert = (text: string) =>
  text
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("`", "'")
    .replace(/@|:(?=\/\/)|\](?=\()|\bwww(?=\.)/gi, `$&${ZERO_WIDTH_SPACE}`);

export function writeForChat(message: Message, { publicUrl, note }: Setting) {
  const { subject, entries, rest } = layOut(message);
  const parts = entries.map(
    ({ title, text, path }) => `• <${publicUrl}${path}|${inert(title)}>: ${inert(text)}`,
  );
  const lines = [`*${inert(subject)}*`, ...parts, rest && inert(rest), note];
  return { text: lines.filter(Boolean).join("\n") };
}
