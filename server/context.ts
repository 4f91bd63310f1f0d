import type { Logger } from "pino";
import type { Database } from "./database/database";
import type { CallTally } from "./metrics/call-tally";
import type { Settings } from "./settings/settings";

/** What every use case is given. The command makes one for the web server and one for the worker. */
export type Context = {
  db: Database;
  settings: Settings;
  log: Logger;
  sursaCalls: CallTally;
  now: () => number;
};
