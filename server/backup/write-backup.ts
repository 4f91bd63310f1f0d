import { createWriteStream, existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { dialectOf } from "@/server/database/dialect";
import { MIGRATION_TABLE, readApplied } from "@/server/database/migrate";
import { connectRaw, describeDatabase, type RawConnection } from "@/server/database/raw-connection";
import { dataTables, type BackupLine } from "./backup-format";

const BATCH_ROWS = 500;
/** Events can be megabytes each, so a batch also ends by its size. */
const BATCH_CHARACTERS = 1_000_000;

// JSON leaves these two separators bare, and newer versions of Node's readline end a line at them.
const text = (line: BackupLine) =>
  `${JSON.stringify(line).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;

async function* batchesOf(connection: RawConnection, table: string) {
  let batch = { table, columns: [] as string[], rows: [] as unknown[][] };
  let characters = 0;
  for await (const row of connection.rowsOf(table)) {
    if (batch.rows.length === 0) batch.columns = Object.keys(row);
    const values = Object.values(row).map((value) => (typeof value === "boolean" ? +value : value));
    for (const value of values) if (typeof value === "string") characters += value.length;
    if (batch.rows.push(values) < BATCH_ROWS && characters < BATCH_CHARACTERS) continue;
    yield batch;
    [batch, characters] = [{ ...batch, rows: [] }, 0];
  }
  if (batch.rows.length > 0) yield batch;
}

/** Copies the database as it is at one moment, while consoles go on using it. Gives the row count. */
export async function writeBackup(databaseUrl: string, file: string) {
  if (existsSync(file)) throw new Error(`${file} exists already. Choose another name.`);
  const connection = await connectRaw(databaseUrl, "snapshot");
  let rows = 0;

  async function* lines() {
    const migrations = await readApplied(connection);
    yield text({ format: "sursa-console backup", dialect: dialectOf(databaseUrl), migrations });
    for (const table of await dataTables(connection)) {
      for await (const batch of batchesOf(connection, table)) {
        rows += batch.rows.length;
        yield text(batch);
      }
    }
    yield text({ end: { rows } });
  }

  // Only a whole backup ever has the name that was asked for.
  const partial = `${file}.${process.pid}.partial`;
  const source = lines();
  try {
    if (!(await connection.tables()).includes(MIGRATION_TABLE)) {
      throw new Error(`No console has used ${describeDatabase(databaseUrl)}. Check DATABASE_URL.`);
    }
    const output = createWriteStream(partial, { flags: "wx", mode: 0o600, flush: true });
    await pipeline(source, createGzip({ level: 1 }), output);
    await rename(partial, file);
    return rows;
  } finally {
    await source.return();
    await rm(partial, { force: true });
    await connection.close();
  }
}
