import type { Context } from "./context";
import { createLog } from "./create-log";
import { openDatabase } from "./database/open-database";
import { openCallTally } from "./metrics/call-tally";
import type { Settings } from "./settings/settings";

/** The database must be migrated already. Close it with `context.db.$disconnect()`. */
export async function openContext(settings: Settings): Promise<Context> {
  const db = await openDatabase(settings.databaseUrl);
  const sursaCalls = openCallTally(settings.databaseUrl);
  return { db, settings, log: createLog(settings), sursaCalls, now: () => Date.now() };
}
