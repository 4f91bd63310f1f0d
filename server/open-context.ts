import type { Context } from "./context";
import { createLog } from "./create-log";
import { openDatabase } from "./database/open-database";
import type { Settings } from "./settings/settings";

/** The database must be migrated already. Close it with `context.db.$disconnect()`. */
export async function openContext(settings: Settings): Promise<Context> {
  const db = await openDatabase(settings.databaseUrl);
  return { db, settings, log: createLog(settings), now: () => Date.now() };
}
