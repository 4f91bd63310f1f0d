import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { SyncStatus } from "@/domain/sync-status";
import { runConsole } from "@/e2e/support/run-console";
import { signInAt } from "@/e2e/support/sign-in";
import { KEY, sandboxClient } from "@/sandbox/testing/sandbox-client";
import { createDatabase } from "@/server/testing/create-database";
import { launchBrowser } from "./browser";

const root = path.resolve(import.meta.dirname, "..");

export const seed = Number(process.env.BENCH_SEED ?? 1);
/** The two numbers of deliveries that are compared. */
export const sizes = { small: 10_000, large: Number(process.env.BENCH_LARGE ?? 1_000_000) };

type Size = { deliveries: number; endpoints?: number };

/** A million deliveries take minutes to sync, so worlds are kept until the migrations change. */
function folderOf({ deliveries, endpoints }: Size) {
  const migrations = path.join(root, "prisma/migrations/sqlite");
  const hash = createHash("sha256");
  for (const file of readdirSync(migrations).sort())
    hash.update(readFileSync(path.join(migrations, file)));
  const name = [hash.digest("hex").slice(0, 8), seed, endpoints, deliveries].join("-");
  const folder = path.join(tmpdir(), "sursa-console-bench", name);
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** The `large` scenario in a process of its own, so that it is not timed with the benchmark. */
export async function runLargeSandbox({ deliveries, endpoints = 200 }: Size, dataDir?: string) {
  const flags = {
    port: 0,
    key: KEY,
    scenario: "large",
    seed,
    endpoints,
    deliveries,
    "data-dir": dataDir,
  };
  const args = Object.entries(flags).flatMap(([name, value]) =>
    value === undefined ? [] : [`--${name}`, String(value)],
  );
  const child = spawn(process.execPath, [path.join(root, "dist/cli.js"), "sandbox", ...args], {
    stdio: ["ignore", "pipe", "inherit", "ipc"],
  });
  const [line] = await once(child.stdout ?? child, "data");
  const url = String(line).trim().split(" ").at(-1) ?? "";
  return { url, ...sandboxClient(url), close: () => child.kill() };
}

/** A running console, with the means to call it as its admin. */
export async function openConsole(
  sursaUrl: string,
  variables: Record<string, string | undefined> = {},
) {
  const app = await runConsole({ SURSA_API_URL: sursaUrl, SURSA_ADMIN_KEY: KEY, ...variables });
  const browser = await launchBrowser();
  const page = await browser.newPage();
  await signInAt(page, `${app.url}/o/default/endpoints`);
  const cookies = await page.context().cookies();
  await browser.close();

  const cookie = cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
  async function get(address: string) {
    const response = await fetch(app.url + address, { headers: { cookie } });
    if (!response.ok) throw new Error(`${address}: ${response.status} ${await response.text()}`);
    return response;
  }
  const json = async <Data>(address: string) => (await (await get(address)).json()) as Data;
  async function synced() {
    for (;;) {
      const { lastGoodAt, firstSync } = await json<SyncStatus>("/api/o/default/sync");
      if (lastGoodAt !== null && firstSync === null) return;
      await sleep(250);
    }
  }
  return { app, cookies, get, json, synced };
}

/** A console that has read all of the `large` scenario, as the organization `default`. */
export async function openWorld(size: Size) {
  const folder = folderOf({ endpoints: 200, ...size });
  const sursa = await runLargeSandbox(size, path.join(folder, "sandbox"));
  const database = await createDatabase(path.basename(folder));
  const opened = await openConsole(sursa.url, {
    ...database?.variables,
    DATA_DIR: path.join(folder, "console"),
    SURSA_REQUESTS_PER_SECOND: "10000",
  });
  await opened.synced();
  // A start reads every endpoint once more, which is not what is being timed.
  for (
    let before = -Infinity, calls;
    (calls = (await sursa.get("/sandbox/stats")).total) - before > 3;
    before = calls
  ) {
    await sleep(1500);
  }
  return {
    ...opened,
    sursa,
    async close() {
      await opened.app.stop();
      await opened.app.remove();
      sursa.close();
    },
  };
}

export type World = Awaited<ReturnType<typeof openWorld>>;
