import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { type Environment, parseSettings } from "./parse-settings";
import type { Settings } from "./settings";

/** Parses the settings, and readies DATA_DIR and the secret that it keeps. */
export function loadSettings(environment: Environment): Settings {
  const settings = parseSettings(environment);
  const { dataDir } = settings;
  try {
    fs.mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    fs.accessSync(dataDir, fs.constants.W_OK);
    closeToOthers(dataDir);
    return { ...settings, consoleSecret: settings.consoleSecret ?? keepSecret(dataDir) };
  } catch (error) {
    throw new Error(`Cannot use DATA_DIR (${dataDir}): ${(error as Error).message}`);
  }
}

function closeToOthers(folder: string) {
  const { uid, mode } = fs.statSync(folder);
  // A mounted volume may have another owner, and the sticky bit marks a shared folder such as /tmp.
  const isOurs = uid === process.getuid?.() && (mode & 0o1000) === 0;
  if (isOurs) fs.chmodSync(folder, 0o700);
}

function keepSecret(dataDir: string): string {
  const file = path.join(dataDir, "console-secret");
  if (!fs.existsSync(file)) {
    const secret = randomBytes(32).toString("base64url");
    fs.writeFileSync(file, `${secret}\n`, { mode: 0o600, flag: "wx", flush: true });
  }
  const secret = fs.readFileSync(file, "utf8").trim();
  if (!secret) throw new Error(`${file} is empty. Restore it, or delete it to have a new one made`);
  return secret;
}
