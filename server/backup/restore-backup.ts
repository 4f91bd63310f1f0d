import { dialectOf } from "@/server/database/dialect";
import type { Event } from "@/server/database/generated/sqlite/client";
import { applyMigrations, readMigrations, refuseForeignHistory } from "@/server/database/migrate";
import {
  connectRaw,
  describeDatabase,
  quote,
  type RawConnection,
} from "@/server/database/raw-connection";
import { indexRows } from "@/server/search/text-index";
import { dataTables, TEXT_INDEX_TABLE } from "./backup-format";
import { readBackup } from "./read-backup";

async function refuseData(connection: RawConnection, database: string) {
  for (const table of await dataTables(connection)) {
    if ((await connection.select(`SELECT 1 FROM ${quote(table)} LIMIT 1`)).length === 0) continue;
    throw new Error(
      `There is data in ${database} already. Nothing was changed. Point DATABASE_URL or DATA_DIR at an empty one.`,
    );
  }
}

async function indexEvents(connection: RawConnection) {
  for (let after = 0; ;) {
    const events = await connection.select<Event>(
      `SELECT * FROM "Event" WHERE id > ${after} ORDER BY id LIMIT 200`,
    );
    const last = events.at(-1);
    if (!last) return;
    await connection.insert(TEXT_INDEX_TABLE, ["rowid", "words"], indexRows(events));
    after = last.id;
  }
}

/** Loads a backup from either database into an empty one, all or nothing. Gives the row count. */
export async function restoreBackup(file: string, databaseUrl: string) {
  const backup = await readBackup(file);
  const database = describeDatabase(databaseUrl);
  const migrations = readMigrations(dialectOf(databaseUrl));
  let connection: RawConnection | undefined;
  let rows = 0;
  try {
    refuseForeignHistory(file, backup.migrations, readMigrations(backup.dialect));
    const target = (connection = await connectRaw(databaseUrl, "exclusive"));
    await refuseData(target, database);

    await applyMigrations(target, migrations.slice(0, backup.migrations.length), database);
    await target.loading(async () => {
      for await (const batch of backup.batches()) {
        await target.insert(batch.table, batch.columns, batch.rows);
        rows += batch.rows.length;
      }
    });
    await applyMigrations(target, migrations, database);
    await indexEvents(target);
    await target.commit();
    return rows;
  } finally {
    backup.close();
    await connection?.close();
  }
}
