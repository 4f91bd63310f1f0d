import path from "node:path";
import { onTestFinished } from "vitest";
import { createDatabase } from "./create-database";
import { temporaryFolder } from "./temporary-folder";

/** The URL of a database for this test alone: on TEST_DATABASE_URL's server, or else SQLite. */
export async function emptyDatabase() {
  const database = await createDatabase();
  if (!database) return `file:${path.join(temporaryFolder(), "console.db")}`;
  onTestFinished(database.drop);
  return database.url;
}
