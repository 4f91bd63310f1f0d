import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import type {
  SqlDriverAdapter,
  SqlDriverAdapterFactory,
  Transaction,
} from "@prisma/driver-adapter-utils";
import { Mutex } from "async-mutex";
import { whenFree } from "./when-free";

/**
 * Prisma's adapter, mended in three ways:
 * - It has one connection, so a query from outside an open transaction would join it, and be lost
 *   with its rollback. Here such a query waits its turn.
 * - Its transactions take the write lock late, and fail if another connection wrote meanwhile.
 *   Here they take it first.
 * - It waits for that lock by blocking the thread. Here pages are served during the wait.
 */
export function sqliteAdapter(url: string): SqlDriverAdapterFactory {
  const factory = new PrismaBetterSqlite3({ url, timeout: 0 });
  const { provider, adapterName } = factory;

  async function connect(): Promise<SqlDriverAdapter> {
    const connection = await factory.connect();
    const turn = new Mutex();
    const alone = <T>(run: () => Promise<T>) => whenFree(() => turn.runExclusive(run));
    await alone(() => connection.executeScript("PRAGMA journal_mode = WAL"));

    return {
      provider,
      adapterName,
      queryRaw: (query) => alone(() => connection.queryRaw(query)),
      executeRaw: (query) => alone(() => connection.executeRaw(query)),
      executeScript: (script) => turn.runExclusive(() => connection.executeScript(script)),
      startTransaction: () => whenFree(async () => begin(connection, await turn.acquire())),
      dispose: () => turn.runExclusive(() => connection.dispose()),
    };
  }

  return { provider, adapterName, connect };
}

async function begin(connection: SqlDriverAdapter, release: () => void): Promise<Transaction> {
  async function rollback() {
    try {
      await connection.executeScript("ROLLBACK");
    } catch {
      // After some errors, such as a full disk, SQLite has already rolled back.
    }
    release();
  }

  try {
    await connection.executeScript("BEGIN IMMEDIATE");
  } catch (error) {
    release();
    throw error;
  }

  return {
    provider: connection.provider,
    adapterName: connection.adapterName,
    // Has Prisma leave COMMIT and ROLLBACK to the functions below.
    options: { usePhantomQuery: true },
    queryRaw: (query) => connection.queryRaw(query),
    executeRaw: (query) => connection.executeRaw(query),
    rollback,
    async commit() {
      try {
        await connection.executeScript("COMMIT");
      } catch (error) {
        await rollback();
        throw error;
      }
      release();
    },
  };
}
