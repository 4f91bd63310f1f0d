import { format } from "node:util";
import { setFlagsFromString } from "node:v8";
import { prepareFirstAdmin } from "@/server/accounts/prepare-first-admin";
import type { Context } from "@/server/context";
import { migrate } from "@/server/database/migrate";
import { openContext } from "@/server/open-context";
import { adoptOrganizations } from "@/server/organizations/adopt-organizations";
import { loadSettings } from "@/server/settings/load-settings";
import { type Environment, parseSettings } from "@/server/settings/parse-settings";
import { greeting } from "./greeting";
import { keepSandbox } from "./keep-sandbox";
import { listen } from "./listen";
import { type Mode, prepareNext } from "./prepare-next";
import { startWorkerThread } from "./start-worker-thread";

/** Puts the console together. If this throws, exit: what it had started ends with the process. */
export async function startConsole(environment: Environment, mode: Mode) {
  // V8 otherwise lets garbage grow to several times the live heap, which a long export would fill.
  setFlagsFromString("--heap-growing-percent=30");
  // First, so that a second console on the same port stops before it touches the first one's data.
  const server = await listen(parseSettings(environment));
  const settings = loadSettings({ ...environment, PORT: String(server.port) });
  await migrate(settings.databaseUrl);

  const context = await openContext(settings);
  const [sandbox, next] = await Promise.all([keepSandbox(context), prepareNext(mode, server)]);
  await adoptOrganizations(context);
  const { setupUrl } = await prepareFirstAdmin(context);

  const worker = startWorkerThread(context);
  sandbox.follow(worker.tellOfSandbox);
  // Next's bundles share no modules with this one, so they find the Context here.
  Object.assign(globalThis, { [Symbol.for("sursa-console.context")]: context });
  if (mode === "production") logConsoleErrors(context);
  server.serve(next.getRequestHandler(), context.log);

  return {
    greeting: greeting(settings, setupUrl),
    async stop() {
      await Promise.all([server.close(), worker.stop(), sandbox.stopFollowing()]);
      await Promise.all([next.close(), sandbox.stop(), context.db.$disconnect()]);
    },
  };
}

/** Next prints whatever a page or an action throws. Through the log, that is redacted too. */
function logConsoleErrors({ log }: Context) {
  console.error = (...parts) => log.error(format(...parts));
  console.warn = (...parts) => log.warn(format(...parts));
}
