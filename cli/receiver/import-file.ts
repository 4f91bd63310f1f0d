import { createReadStream } from "node:fs";
import { importEvents } from "@/receiver/src/import-events";
import { openInbox } from "./open-inbox";

const maxLinesListed = 10;

export async function importFile(file: string, dataDir: string): Promise<void> {
  const inbox = openInbox(dataDir, console.log);
  const ndjson = file === "-" ? process.stdin : createReadStream(file);
  const { read, stored, unreadable } = await importEvents({ ndjson, store: inbox }).finally(
    inbox.close,
  );

  for (const { line, message } of unreadable.slice(0, maxLinesListed)) {
    console.error(`Line ${line}: ${message}`);
  }
  console.error(`Imported: ${read} read, ${stored} new, ${unreadable.length} unreadable.`);
  if (unreadable.length > 0) {
    throw new Error(
      "Some lines were left out. Each must be one event, as Export NDJSON writes it.",
    );
  }
}
