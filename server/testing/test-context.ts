import { onTestFinished } from "vitest";
import type { Context } from "../context";
import { migrate } from "../database/migrate";
import { openContext } from "../open-context";
import { loadSettings } from "../settings/load-settings";
import type { Settings } from "../settings/settings";
import { emptyDatabase } from "./empty-database";
import { temporaryFolder } from "./temporary-folder";

/**
 * A Context on a fresh, migrated database, closed when the test ends. Pass another Context's
 * settings for a second connection to its database, as a replica would have. TEST_LOG=info shows
 * the log.
 */
export async function testContext(overrides: Partial<Settings> = {}): Promise<Context> {
  const settings = {
    ...loadSettings({
      DATA_DIR: temporaryFolder(),
      CONSOLE_SECRET: "a secret for tests alone",
      // Nothing can listen on port 0, so a test that names no server reaches none.
      SURSA_API_URL: "http://127.0.0.1:0",
    }),
    ...overrides,
    databaseUrl: overrides.databaseUrl ?? (await emptyDatabase()),
  };
  if (!overrides.databaseUrl) await migrate(settings.databaseUrl);

  const context = await openContext(settings);
  context.log.level = process.env.TEST_LOG ?? "silent";
  onTestFinished(() => context.db.$disconnect());
  return context;
}
