import type { Database } from "./database";
import { dialectOf } from "./dialect";
import { lockWaitMs } from "./when-free";

// Prisma's defaults, 2 s and 5 s, would fail honest work on a busy machine.
const transactionOptions = { maxWait: lockWaitMs + 5_000, timeout: 30_000 };

/** Loads only the client in use, as each brings its own query compiler. */
export async function openDatabase(url: string): Promise<Database> {
  if (dialectOf(url) === "sqlite") {
    const { PrismaClient } = await import("./generated/sqlite/client");
    const { sqliteAdapter } = await import("./sqlite-adapter");
    return new PrismaClient({ adapter: sqliteAdapter(url), transactionOptions });
  }

  const { PrismaClient } = await import("./generated/postgresql/client");
  const { PrismaPg } = await import("@prisma/adapter-pg");
  const adapter = new PrismaPg({
    connectionString: url,
    connectionTimeoutMillis: lockWaitMs,
    // A replica that freezes in a transaction must not keep its row locks from the others.
    idle_in_transaction_session_timeout: lockWaitMs,
  });
  return new PrismaClient({ adapter, transactionOptions }) as unknown as Database;
}
