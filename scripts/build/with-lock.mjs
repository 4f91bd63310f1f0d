import { readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../run.mjs";

const lock = path.join(root, ".build.lock");
const abandonedAfterMs = 30_000;

/** Has commands that start together in one checkout take turns to build. */
export async function withLock(work) {
  for (let tries = 0; !tryLock(); tries++) {
    if (tries === 10) console.error("Waiting for another build in this checkout…");
    await sleep(200);
  }
  const heartbeat = setInterval(() => utimesSync(lock, new Date(), new Date()), 2_000);
  try {
    return await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(lock, { force: true });
  }
}

function tryLock() {
  try {
    writeFileSync(lock, String(process.pid), { flag: "wx" });
    return true;
  } catch (error) {
    if (error.code !== "EEXIST") throw error;
    if (isAbandoned()) rmSync(lock, { force: true });
    return false;
  }
}

function isAbandoned() {
  try {
    process.kill(Number(readFileSync(lock, "utf8")), 0);
    // After a reboot, some other process may have the holder's id.
    return Date.now() - statSync(lock).mtimeMs > abandonedAfterMs;
  } catch (error) {
    return error.code === "ESRCH";
  }
}
