import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createDatabase } from "@/server/testing/create-database";

export const admin = { email: "admin@example.com", password: "correct horse battery" };

/** TEST_COMMAND names an installed copy to try in place of this checkout's build. */
export const cli =
  process.env.TEST_COMMAND ?? path.resolve(import.meta.dirname, "../../dist/cli.js");

/**
 * The built command, as a user runs it, in a folder of its own, and on PostgreSQL when
 * TEST_DATABASE_URL is set. An undefined variable is unset.
 */
export async function runConsole(variables = {}) {
  const folder = mkdtempSync(path.join(tmpdir(), "sursa-console-e2e-"));
  const database = "DATABASE_URL" in variables ? null : await createDatabase();
  const env = {
    PATH: process.env.PATH,
    PORT: "0",
    // Nothing can listen on port 0, so a console that is given no Sursa reaches none.
    SURSA_API_URL: "http://127.0.0.1:0",
    ADMIN_EMAIL: admin.email,
    ADMIN_PASSWORD: admin.password,
    ...database?.variables,
    ...variables,
  };
  let child;
  let closed;

  const app = {
    url: "",
    pid: 0,
    /** Everything that it has printed. */
    output: "",
    env,
    dataDir: path.join(folder, "data"),

    /** Starts it, or starts it again on the same port and data. */
    async start(changes = {}) {
      child = spawn(process.execPath, [cli, "start"], {
        cwd: folder,
        env: Object.assign(env, changes),
      });
      closed = once(child, "close");
      const from = app.output.length;
      app.pid = child.pid;
      app.url = await new Promise((resolve, reject) => {
        const read = (text) => {
          app.output += text;
          const ready = /is ready at (\S+)\n/.exec(app.output.slice(from));
          if (ready) resolve(ready[1]);
        };
        child.stdout.on("data", read);
        child.stderr.on("data", read);
        closed.then(() => reject(new Error(app.output.slice(from))));
      });
      if (env.PORT === "0") env.PORT = new URL(app.url).port;
    },
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      await closed;
    },
    async remove() {
      await app.stop("SIGKILL");
      await database?.drop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await app.start();
  return app;
}
