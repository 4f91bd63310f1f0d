// npm test               runs every check
// npm test -- NAME...    runs the named ones
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { build } from "./build/build.mjs";
import { findChromium } from "./find-chromium.mjs";
import { exitWithMessage, root, run } from "./run.mjs";

const tool = (name, ...args) =>
  run(path.join(root, "node_modules/.bin", name), args, { stdio: "inherit" });

const built = ["sqlite", "cli", "web"];
const checks = {
  format: { needs: [], run: () => tool("prettier", "--check", "--cache", ".") },
  lint: { needs: [], run: () => tool("eslint", "--cache", "--max-warnings=0") },
  types: { needs: [], run: () => tool("tsc") },
  unused: { needs: [], run: () => tool("knip") },
  unit: { needs: built, run: () => tool("vitest", "run") },
  browser: {
    needs: built,
    run: () => installChromium().then(() => tool("playwright", "test", "--project=standalone")),
  },
};

async function installChromium() {
  if (findChromium()) return;
  const system = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  if (process.getuid?.() === 0 && /^ID=debian$/m.test(system)) {
    await run("apt-get", ["update"]);
    await run("apt-get", ["install", "--yes", "--no-install-recommends", "chromium"], {
      env: { DEBIAN_FRONTEND: "noninteractive" },
    });
  } else {
    await tool("playwright", "install", "chromium");
  }
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
const unknown = names.find((name) => !Object.hasOwn(checks, name));
if (unknown) {
  exitWithMessage(new Error(`No check "${unknown}". Choose: ${Object.keys(checks).join(", ")}.`));
}

await build([...new Set(names.flatMap((name) => checks[name].needs))]).catch(exitWithMessage);

// One failure does not hide the next.
const failed = [];
for (const name of names) {
  console.log(`\nChecking: ${name}`);
  await checks[name].run().catch((error) => failed.push(`${name}: ${error.message}`));
}
if (failed.length > 0) exitWithMessage(new Error(`\n${failed.join("\n")}`));
