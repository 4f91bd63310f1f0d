// Packs the console, installs the tarball in an empty folder, and signs in to it. This is no part
// of `npm test`, as the install needs the registry and may compile SQLite's driver.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { findChromium } from "./find-chromium.mjs";
import { npm } from "./run.mjs";

const admin = { ADMIN_EMAIL: "admin@example.com", ADMIN_PASSWORD: crypto.randomUUID() };
const unwanted =
  /^package\/data\/|\/(\.env|console-secret|testing|cache|node_modules)(\/|$)|\.(db|test\.ts|map)$/;

async function install(folder) {
  await npm(["pack", "--pack-destination", folder, "--loglevel=warn"]);
  const [tarball] = readdirSync(folder);
  const files = execFileSync("tar", ["-tf", tarball], { cwd: folder, encoding: "utf8" }).split(
    "\n",
  );
  assert.deepEqual(
    files.filter((file) => unwanted.test(file)),
    [],
  );
  const manifest = { allowScripts: { "better-sqlite3": true } };
  writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
  await npm(["install", `./${tarball}`], { cwd: folder, env: { JOBS: "max" } });
}

async function readyUrl(child) {
  for await (const line of createInterface(child.stdout)) {
    const url = /ready at (\S+)/.exec(line)?.[1];
    if (url) return url;
  }
  throw new Error("The installed console did not start.");
}

async function signIn(url) {
  const { chromium } = await import("@playwright/test");
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(`${url}/o/sandbox/endpoints`);
    await page.getByLabel("Email").fill(admin.ADMIN_EMAIL);
    await page.getByLabel("Password").fill(admin.ADMIN_PASSWORD);
    await page.getByRole("button", { name: "Sign in" }).click();
    // Shows that the sandbox, the worker, the database and the pages all work together.
    await page.getByText("Paused").filter({ visible: true }).first().waitFor({ timeout: 60_000 });
  } finally {
    await browser.close();
  }
}

const folder = mkdtempSync(path.join(tmpdir(), "sursa-console-package-"));
try {
  await install(folder);
  const child = spawn(path.join(folder, "node_modules/.bin/sursa-console"), {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: "0", SURSA_API_URL: "http://127.0.0.1:0", ...admin },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  try {
    const url = await readyUrl(child);
    child.stdout.resume();
    await signIn(url);
  } finally {
    child.kill();
    await exited;
  }
  assert.equal(child.exitCode, 0);
  console.log("The packed console installs, starts, signs in, syncs and stops.");
} finally {
  rmSync(folder, { recursive: true, force: true });
}
