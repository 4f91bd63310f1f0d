import { mkdirSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS starts (number INTEGER PRIMARY KEY, scenario TEXT NOT NULL);

  CREATE TABLE IF NOT EXISTS endpoints (
    position INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    url TEXT NOT NULL,
    origin TEXT NOT NULL,
    description TEXT NOT NULL,
    events TEXT NOT NULL,
    payload TEXT NOT NULL,
    secret TEXT NOT NULL,
    createdAt INTEGER NOT NULL,
    dueAt INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'active',
    failures INTEGER NOT NULL DEFAULT 0,
    lastSequence INTEGER NOT NULL DEFAULT 0,
    previousSecret TEXT,
    overlapEndsAt INTEGER
  );
  CREATE INDEX IF NOT EXISTS endpoints_by_origin ON endpoints (origin);

  CREATE TABLE IF NOT EXISTS events (
    position INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    type TEXT NOT NULL,
    createdAt INTEGER NOT NULL,
    object TEXT NOT NULL,
    data TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS feed ON events (createdAt, position, type);
  CREATE INDEX IF NOT EXISTS events_by_object ON events (object);

  CREATE TABLE IF NOT EXISTS deliveries (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    endpointId TEXT NOT NULL REFERENCES endpoints (id) ON DELETE CASCADE,
    eventPosition INTEGER NOT NULL,
    sequence INTEGER NOT NULL,
    createdAt INTEGER NOT NULL,
    status TEXT NOT NULL DEFAULT 'pending',
    attempts TEXT NOT NULL DEFAULT '[]'
  );
  CREATE INDEX IF NOT EXISTS deliveries_by_endpoint ON deliveries (endpointId);
  CREATE INDEX IF NOT EXISTS queue ON deliveries (endpointId) WHERE status = 'pending';

  CREATE TABLE IF NOT EXISTS idempotency (
    key TEXT PRIMARY KEY,
    request TEXT NOT NULL,
    reply TEXT NOT NULL
  );

  CREATE TABLE IF NOT EXISTS receivers (
    id INTEGER PRIMARY KEY,
    port INTEGER NOT NULL,
    mode TEXT NOT NULL DEFAULT 'ok',
    poisonEventId TEXT,
    staleSecret TEXT
  );

  CREATE TABLE IF NOT EXISTS received (
    receiverId INTEGER NOT NULL,
    eventId TEXT NOT NULL,
    PRIMARY KEY (receiverId, eventId)
  ) WITHOUT ROWID;
`;

export type Store = ReturnType<typeof openStore>;

/** With no folder, the store lives in memory. */
export function openStore(dataDir: string | undefined) {
  if (dataDir) mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const db = new Sqlite(dataDir ? join(dataDir, "sandbox.db") : ":memory:", { timeout: 2000 });
  try {
    // Two engines on one store would send everything twice, and out of order.
    db.pragma("locking_mode = EXCLUSIVE");
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = NORMAL");
    // Seeding is one transaction, and its log would otherwise stay as large as the store.
    db.pragma(`journal_size_limit = ${16 * 1024 * 1024}`);
    db.exec(SCHEMA);
  } catch (error) {
    db.close();
    const busy = error instanceof Sqlite.SqliteError && error.code === "SQLITE_BUSY";
    throw busy ? new Error(`Another sandbox is using ${dataDir}.`) : error;
  }

  const statements = new Map<string, Sqlite.Statement<unknown[]>>();
  function prepare(sql: string) {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }
  const transaction = db.transaction((work: () => unknown) => work());

  return {
    run: (sql: string, ...values: unknown[]) => prepare(sql).run(...values),
    get: <Row>(sql: string, ...values: unknown[]) => prepare(sql).get(...values) as Row | undefined,
    /** For a statement that always yields a row. */
    one: <Row>(sql: string, ...values: unknown[]) => prepare(sql).get(...values) as Row,
    all: <Row>(sql: string, ...values: unknown[]) => prepare(sql).all(...values) as Row[],
    /** Joins an open transaction: a savepoint for each step would double the time to seed. */
    atomically: <T>(work: () => T) => (db.inTransaction ? work() : (transaction(work) as T)),
    isOpen: () => db.open,
    close: () => void db.close(),
  };
}
