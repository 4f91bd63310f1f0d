import { spawn } from "node:child_process";
import { once } from "node:events";
import path from "node:path";

export const root = path.join(import.meta.dirname, "..");

/**
 * Runs a program in the checkout, and throws if it fails. Its output goes to stderr, as stdout
 * belongs to the command that was asked for, such as `npm pack` or the receiver.
 */
export async function run(command, args, { env, ...options } = {}) {
  const child = spawn(command, args, {
    cwd: root,
    stdio: ["ignore", 2, 2],
    env: { ...process.env, ...env },
    ...options,
  });
  const [code, signal] = await once(child, "exit");
  if (code !== 0) throw new Error(`Failed (${signal ?? code}): ${[command, ...args].join(" ")}`);
}

export const node = (args, options) => run(process.execPath, args, options);

/** The npm that started this script, whatever mode that one is in. */
export function npm(args, options) {
  const all = [...args, "--global=false", "--dry-run=false", "--no-audit", "--no-fund"];
  const cli = process.env.npm_execpath;
  return cli?.endsWith("npm-cli.js") ? node([cli, ...all], options) : run("npm", all, options);
}

export function exitWithMessage(error) {
  console.error(error.message);
  process.exit(1);
}
