import { closeSync, existsSync, openSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { quote, type Access, type RawConnection, type RawRow } from "./raw-connection";
import { whenFree } from "./when-free";

export async function connectSqlite(file: string, access: Access): Promise<RawConnection> {
  // SQLite would make the file readable by all. Its side files take this one's mode.
  if (access === "exclusive" && !existsSync(file)) closeSync(openSync(file, "a", 0o600));
  const db = new Sqlite(file, { timeout: 0, fileMustExist: true });
  // Prisma alters a table by copying and dropping it, which would cascade to its child rows. Its
  // script turns foreign keys off for that, but inside a transaction the pragma does nothing.
  db.pragma("foreign_keys = OFF");
  if (access === "snapshot") db.exec("BEGIN");
  // A snapshot begins at the first read.
  await whenFree(async () =>
    db.exec(access === "snapshot" ? "PRAGMA schema_version" : "BEGIN IMMEDIATE"),
  );

  return {
    run: async (sql) => db.exec(sql),
    select: async <Row>(sql: string) => db.prepare<[], Row>(sql).all(),
    tables: async () =>
      db
        .prepare<[], string>(
          `SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY name`,
        )
        .pluck()
        .all(),
    async *rowsOf(table) {
      yield* db.prepare<[], RawRow>(`SELECT * FROM ${quote(table)}`).iterate();
    },
    async insert(table, columns, rows) {
      const statement = db.prepare(
        `INSERT INTO ${quote(table)} (${columns.map(quote).join()}) VALUES (${columns.map(() => "?").join()})`,
      );
      for (const row of rows) statement.run(row);
    },
    // Foreign keys are off until the commit, and AUTOINCREMENT follows the keys that are given.
    loading: (load) => load(),
    async commit() {
      const orphan = db.prepare<[], { table: string }>("PRAGMA foreign_key_check").get();
      if (orphan) throw new Error(`Rows of ${orphan.table} would be left without their parent.`);
      await whenFree(async () => db.exec("COMMIT"));
    },
    close: async () => db.close(),
  };
}
