import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { Umzug } from "umzug";
import { packageRoot } from "../package-root";
import { dialectOf, sqlitePath } from "./dialect";
import { connectForMigration } from "./migration-connection";

type Migration = { name: string; sql: string };
type Applied = { name: string; checksum: string };

function readMigrations(url: string): Migration[] {
  const folder = path.join(packageRoot, "prisma/migrations", dialectOf(url));
  return readdirSync(folder)
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name), "utf8") }));
}

/**
 * Brings the database up to date, and returns the names of the migrations that took. They share one
 * transaction, so after a failed upgrade the previous release still runs.
 */
export async function migrate(url: string, migrations = readMigrations(url)): Promise<string[]> {
  const connection = await connectForMigration(url).catch((error: NodeJS.ErrnoException) => {
    const reason = error.message || error.code;
    throw new Error(`Cannot open ${describe(url)}: ${reason}. Check DATABASE_URL.`);
  });
  try {
    await connection.run(
      `CREATE TABLE IF NOT EXISTS "_Migration" (name TEXT PRIMARY KEY, checksum TEXT NOT NULL)`,
    );
    const applied = await connection.select<Applied>(`SELECT name, checksum FROM "_Migration"`);
    refuseForeignHistory(url, applied, migrations);

    const checksums = new Map(migrations.map(({ name, sql }) => [name, checksumOf(sql)]));
    const ran = await new Umzug({
      migrations: migrations.map(({ name, sql }) => ({ name, up: () => connection.run(sql) })),
      storage: {
        executed: async () => applied.map(({ name }) => name),
        async logMigration({ name }) {
          await connection.run(
            `INSERT INTO "_Migration" VALUES ('${name}', '${checksums.get(name)}')`,
          );
        },
        unlogMigration: () => Promise.reject(new Error("Migrations only go forward.")),
      },
      logger: undefined,
    }).up();
    if (ran.length > 0) await connection.commit();
    return ran.map(({ name }) => name);
  } finally {
    await connection.close();
  }
}

function refuseForeignHistory(url: string, applied: Applied[], migrations: Migration[]) {
  for (const { name, checksum } of applied) {
    const known = migrations.find((migration) => migration.name === name);
    if (!known) {
      throw new Error(
        `A newer release of Sursa Console has used ${describe(url)} (migration ${name}). ` +
          "Nothing was changed. Run that release, or restore a backup from before the upgrade.",
      );
    }
    if (checksumOf(known.sql) !== checksum) {
      throw new Error(
        `Migration ${name} differs from the one that made ${describe(url)}. ` +
          "Nothing was changed. Run the build that made it, or start with an empty database.",
      );
    }
  }
}

/** Blind to line ends, which git may change on checkout. */
function checksumOf(sql: string): string {
  return createHash("sha256").update(sql.replaceAll("\r", "")).digest("hex");
}

/** Leaves out the password. */
function describe(url: string): string {
  if (dialectOf(url) === "sqlite") return `the database ${sqlitePath(url)}`;
  const { host, pathname } = new URL(url);
  return `the PostgreSQL database ${host}${pathname}`;
}
