import Sqlite from "better-sqlite3";
import { buildSync } from "esbuild";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { symlinkSync } from "node:fs";
import path from "node:path";
import { expect, onTestFinished } from "vitest";
import { temporaryFolder } from "@/server/testing/temporary-folder";

const root = path.resolve(import.meta.dirname, "../../..");

/** The `receiver` command as a process of its own, on a fresh data folder, with no inherited key. */
export function prepareReceiver() {
  const folder = temporaryFolder();
  const dataDir = path.join(folder, "data");
  const script = path.join(folder, "receiver.mjs");
  symlinkSync(path.join(root, "node_modules"), path.join(folder, "node_modules"), "junction");
  buildSync({
    stdin: {
      contents:
        'import { receiverCommand } from "./cli/receiver"; await receiverCommand.parseAsync();',
      resolveDir: root,
    },
    bundle: true,
    platform: "node",
    format: "esm",
    packages: "external",
    outfile: script,
  });

  function run(args, env = {}) {
    const child = spawn(process.execPath, [script, ...args, "--data-dir", dataDir], { env });
    const output = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) {
      child[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
    }
    const ended = once(child, "close").then(([code]) => ({ code, ...output }));
    const kill = (signal) => (child.kill(signal), ended);
    onTestFinished(() => kill("SIGKILL"));
    const waitFor = async (pattern) => {
      await expect.poll(() => output.stderr, { timeout: 30_000, interval: 10 }).toMatch(pattern);
      return output.stderr.match(pattern);
    };
    return { ended, kill, waitFor };
  }

  async function start(env) {
    const running = run(["--port", "0"], env);
    const [url] = await running.waitFor(/http:\S+/);
    return { ...running, url };
  }

  function readEvents() {
    const db = new Sqlite(path.join(dataDir, "receiver.db"));
    const rows = db.prepare("SELECT id, json FROM events ORDER BY position").all();
    db.close();
    return rows;
  }

  return { folder, dataDir, run, start, readEvents };
}
