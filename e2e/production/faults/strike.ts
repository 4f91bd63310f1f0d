import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { expect } from "@playwright/test";
import { Mutex } from "async-mutex";
import { eventually } from "./start-world";

const run = promisify(execFile);
const postgresql = new Mutex();

/** The cap is on that one process: no write of its may reach past so many bytes of any file. */
async function runOutOfSpace({ app, sqliteFile }, { forMs, share }) {
  const cap = (bytes) => run("prlimit", [`--pid=${app.pid}`, `--fsize=${bytes}:`]);
  const logged = app.output.length;
  // The log is written round and round, so this one may bite in the middle of a commit, or not yet.
  await cap(Math.floor(share * statSync(`${sqliteFile}-wal`).size));
  await sleep(forMs / 2);
  await cap(0);
  await expect
    .poll(() => app.output.slice(logged), { intervals: [50] })
    .toContain("disk I/O error");
  await cap("unlimited");
}

/** Does to the console what the plan says, and gives the name of that. */
export async function strike(world, blow) {
  if (blow.kind === "kill") {
    await world.app.stop("SIGKILL");
    await eventually(world.app.start);
    return "kill -9";
  }
  if (world.database === "SQLite") {
    await runOutOfSpace(world, blow);
    return "out of space";
  }
  await postgresql.runExclusive(() => run("bash", ["-c", process.env.TEST_DATABASE_RESTART]));
  return "database crash";
}
