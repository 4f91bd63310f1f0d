import { closeSync, existsSync, openSync } from "node:fs";
import { dialectOf, sqlitePath } from "./dialect";
import { whenFree } from "./when-free";

/** A connection that is inside a transaction, and that no other start can migrate beside. */
type MigrationConnection = {
  run(sql: string): Promise<unknown>;
  select<Row>(sql: string): Promise<Row[]>;
  commit(): Promise<unknown>;
  /** Rolls back whatever was not committed. */
  close(): Promise<unknown>;
};

const advisoryLock = 0x5375727361;

export function connectForMigration(url: string): Promise<MigrationConnection> {
  return dialectOf(url) === "sqlite" ? connectSqlite(sqlitePath(url)) : connectPostgresql(url);
}

async function connectSqlite(file: string): Promise<MigrationConnection> {
  const { default: Sqlite } = await import("better-sqlite3");
  // SQLite would make the file readable by all. Its side files take this one's mode.
  if (!existsSync(file)) closeSync(openSync(file, "a", 0o600));
  const db = new Sqlite(file, { timeout: 0 });
  // Prisma alters a table by copying and dropping it, which would cascade to its child rows. Its
  // script turns foreign keys off for that, but inside a transaction the pragma does nothing.
  db.pragma("foreign_keys = OFF");
  await whenFree(async () => db.exec("BEGIN IMMEDIATE"));
  return {
    run: async (sql) => db.exec(sql),
    select: async <Row>(sql: string) => db.prepare<[], Row>(sql).all(),
    async commit() {
      const orphan = db.prepare<[], { table: string }>("PRAGMA foreign_key_check").get();
      if (orphan) throw new Error(`Rows of ${orphan.table} would be left without their parent.`);
      await whenFree(async () => db.exec("COMMIT"));
    },
    close: async () => db.close(),
  };
}

async function connectPostgresql(url: string): Promise<MigrationConnection> {
  const { Client } = await import("pg");
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on("error", () => {});
  await client.connect();
  await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${advisoryLock})`);
  return {
    run: (sql) => client.query(sql),
    select: async (sql) => (await client.query(sql)).rows,
    commit: () => client.query("COMMIT"),
    close: () => client.end(),
  };
}
