import { execSync } from "node:child_process";
import { expect, test } from "@playwright/test";
import { createDatabase, query } from "@/server/testing/create-database";
import { runConsole } from "../support/run-console";

test("only one console on a PostgreSQL runs the sandbox, until it dies", async () => {
  const { url, variables, drop } = await createDatabase();
  const consoles = [await runConsole(variables)];
  const startAnother = async () => consoles.push(await runConsole(variables));
  try {
    execSync(process.env.TEST_DATABASE_RESTART, { shell: "bash" });
    const locks = "SELECT FROM pg_locks WHERE locktype = 'advisory'";
    await expect.poll(() => query(url, locks)).toHaveLength(1);
    await expect(startAnother()).rejects.toThrow("Another console runs the sandbox");

    await consoles[0].stop("SIGKILL");
    await startAnother();
    expect(consoles[1].output).toContain("SANDBOX");
  } finally {
    for (const app of consoles) await app.remove();
    await drop();
  }
});
