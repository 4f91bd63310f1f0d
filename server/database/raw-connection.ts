import { dialectOf, sqlitePath } from "./dialect";

export type RawRow = Record<string, unknown>;

/**
 * One transaction, beneath Prisma, for work that must not depend on today's schema: migrations,
 * backup and restore.
 */
export type RawConnection = {
  run(sql: string): Promise<unknown>;
  select<Row>(sql: string): Promise<Row[]>;
  /** Every ordinary table. */
  tables(): Promise<string[]>;
  rowsOf(table: string): AsyncIterable<RawRow>;
  insert(table: string, columns: string[], rows: unknown[][]): Promise<unknown>;
  /** Lets `load` insert rows with their own keys, in any order. References are checked after it. */
  loading(load: () => Promise<void>): Promise<void>;
  commit(): Promise<unknown>;
  /** Rolls back whatever was not committed. */
  close(): Promise<unknown>;
};

/** `exclusive` keeps any other such connection waiting. `snapshot` reads one moment, and blocks nobody. */
export type Access = "exclusive" | "snapshot";

export const quote = (name: string) => `"${name.replaceAll('"', '""')}"`;

export async function connectRaw(url: string, access: Access): Promise<RawConnection> {
  try {
    return dialectOf(url) === "sqlite"
      ? await (await import("./raw-sqlite")).connectSqlite(sqlitePath(url), access)
      : await (await import("./raw-postgresql")).connectPostgresql(url, access);
  } catch (error) {
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(
      `Cannot open ${describeDatabase(url)}: ${message || code}. Check DATABASE_URL.`,
    );
  }
}

/** Leaves out the password. */
export function describeDatabase(url: string): string {
  if (dialectOf(url) === "sqlite") return `the database ${sqlitePath(url)}`;
  const { host, pathname } = new URL(url);
  return `the PostgreSQL database ${host}${pathname}`;
}
