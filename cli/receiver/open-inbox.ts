import Sqlite from "better-sqlite3";
import { closeSync, mkdirSync, openSync } from "node:fs";
import path from "node:path";
import type { SursaEvent } from "@/receiver/src/event";

const schema = `
  CREATE TABLE IF NOT EXISTS events (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    type TEXT,
    created_at TEXT,
    json TEXT NOT NULL
  ) STRICT;
  CREATE TABLE IF NOT EXISTS reconciliations (
    feed TEXT PRIMARY KEY,
    started_at INTEGER NOT NULL
  ) STRICT;
`;

export type Inbox = ReturnType<typeof openInbox>;

/** The kit's store on SQLite. It hands each new event's JSON to `print` once that is on disk. */
export function openInbox(dataDir: string, print: (json: string) => void) {
  const file = path.join(dataDir, "receiver.db");
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  // Events hold a company's knowledge, and SQLite gives its side files this file's mode.
  closeSync(openSync(file, "a", 0o600));

  const db = new Sqlite(file);
  db.pragma("journal_mode = WAL");
  // Sursa never resends what was answered 204, so a commit must outlive a power cut.
  db.pragma("synchronous = FULL");
  db.exec(schema);

  const insert = db.prepare(
    "INSERT INTO events (id, type, created_at, json) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
  );
  const readStart = db
    .prepare<[string], number>("SELECT started_at FROM reconciliations WHERE feed = ?")
    .pluck();
  const writeStart = db.prepare("REPLACE INTO reconciliations (feed, started_at) VALUES (?, ?)");

  return {
    saveOnce({ id, type, createdAt, json }: SursaEvent): boolean {
      const isNew = insert.run(id, type, createdAt, json).changes > 0;
      if (isNew) print(json);
      return isNew;
    },
    reconciledAt: (feed: string) => readStart.get(feed),
    noteReconciled: (feed: string, startedAt: number) => void writeStart.run(feed, startedAt),
    close: () => void db.close(),
  };
}
