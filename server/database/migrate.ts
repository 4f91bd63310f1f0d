import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Umzug } from "umzug";
import { packageRoot } from "../package-root";
import { dialectOf } from "./dialect";
import { connectRaw, describeDatabase, type RawConnection } from "./raw-connection";

type Migration = { name: string; sql: string };
type Applied = { name: string; checksum: string };

export const MIGRATION_TABLE = "_Migration";

export function readMigrations(dialect: ReturnType<typeof dialectOf>): Migration[] {
  const folder = path.join(packageRoot, "prisma/migrations", dialect);
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name), "utf8") }));
}

export const readApplied = (connection: RawConnection) =>
  connection.select<Applied>(`SELECT name, checksum FROM "${MIGRATION_TABLE}" ORDER BY name`);

/**
 * Brings the database up to date, and returns the names of the migrations that took. They share one
 * transaction, so after a failed upgrade the previous release still runs.
 */
export async function migrate(url: string, migrations = readMigrations(dialectOf(url))) {
  const connection = await connectRaw(url, "exclusive");
  try {
    const ran = await applyMigrations(connection, migrations, describeDatabase(url));
    if (ran.length > 0) await connection.commit();
    return ran;
  } finally {
    await connection.close();
  }
}

export async function applyMigrations(
  connection: RawConnection,
  migrations: Migration[],
  database: string,
) {
  await connection.run(
    `CREATE TABLE IF NOT EXISTS "${MIGRATION_TABLE}" (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)`,
  );
  const applied = await readApplied(connection);
  refuseForeignHistory(database, applied, migrations);

  const checksums = new Map(migrations.map(({ name, sql }) => [name, checksumOf(sql)]));
  const ran = await new Umzug({
    migrations: migrations.map(({ name, sql }) => ({ name, up: () => connection.run(sql) })),
    storage: {
      executed: async () => applied.map(({ name }) => name),
      async logMigration({ name }) {
        await connection.insert(
          MIGRATION_TABLE,
          ["name", "checksum"],
          [[name, checksums.get(name)]],
        );
      },
      unlogMigration: () => Promise.reject(new Error("Migrations only go forward.")),
    },
    logger: undefined,
  }).up();
  return ran.map(({ name }) => name);
}

/** `what` is the database or backup that has had the `applied` migrations. */
export function refuseForeignHistory(what: string, applied: Applied[], migrations: Migration[]) {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `A newer release of Sursa Console has used ${what} (migration ${name}). ` +
          "Nothing was changed. Run that release, or restore a backup from before the upgrade.",
      );
    }
    if (checksumOf(known.sql) !== checksum) {
      throw new Error(
        `Migration ${name} differs from the one that made ${what}. ` +
          "Nothing was changed. Run the build that made it, or start with an empty database.",
      );
    }
  }
}

/** Blind to line ends, which git may change on checkout. */
function checksumOf(sql: string): string {
  return createHash("sha256").update(sql.replaceAll("\r", "")).digest("hex");
}
