import { parseEvent, type SursaEvent } from "./event.ts";
import { saveOldestFirst } from "./save-oldest-first.ts";
import type { EventStore } from "./store.ts";

type ImportReport = {
  read: number;
  stored: number;
  unreadable: { line: number; message: string }[];
};

/** Stores the events of an NDJSON export. An unreadable line is reported, and the rest go in. */
export async function importEvents(options: {
  ndjson: AsyncIterable<Uint8Array>;
  store: EventStore;
}): Promise<ImportReport> {
  const events: SursaEvent[] = [];
  const unreadable: ImportReport["unreadable"] = [];
  let line = 0;

  for await (const text of readLines(options.ndjson)) {
    line++;
    if (!text.trim()) continue;
    const parsed = parseEvent(text.trim());
    if (!parsed.ok) unreadable.push({ line, message: parsed.message });
    // No signature vouches for a file, and an export of deliveries has ids too.
    else if (!parsed.event.type) unreadable.push({ line, message: 'The event has no "type".' });
    else events.push(parsed.event);
  }

  const stored = await saveOldestFirst(events, options.store, "oldest-first");
  return { read: events.length, stored, unreadable };
}

// Not node:readline, which in later versions also breaks at U+2028, a legal character in JSON text.
async function* readLines(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = decoder.decode(chunk, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
  yield unfinished + decoder.decode();
}
