// Nothing in this folder imports a package at the top, since it runs before any is installed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { node, root } from "../run.mjs";
import { buildWeb } from "./build-web.mjs";
import { bundleCli } from "./bundle-cli.mjs";
import { compileSqlite, installPackages } from "./install.mjs";
import { withLock } from "./with-lock.mjs";

const tools = ["package.json", "package-lock.json", "tsconfig.json", "scripts/build"];
const shared = [...tools, "prisma/schema", "server", "domain", "receiver/src"];
const configs = ["next.config.mjs", "postcss.config.mjs"];

const steps = {
  clients: {
    says: "Generating the database clients",
    inputs: ["package-lock.json", "prisma/schema", "scripts/generate.mjs"],
    output: "server/database/generated",
    make: () => node(["scripts/generate.mjs"]),
  },
  cli: {
    says: "Bundling the command",
    inputs: [...shared, "cli", "sandbox"],
    output: "dist",
    make: bundleCli,
  },
  web: {
    says: "Building the pages",
    inputs: [...shared, ...configs, "app", "components", "web", "public", "proxy.ts"],
    output: "dist/web",
    make: buildWeb,
  },
};

/**
 * Installs what is missing, then makes each of `parts` ("sqlite", "cli", "web") unless it was made
 * from the same inputs before.
 */
export function build(parts) {
  return withLock(async () => {
    await installPackages();
    // Compiling takes one core for long, so the rest is built beside it.
    const outcomes = await Promise.allSettled([
      parts.includes("sqlite") && compileSqlite(),
      makeSteps(["clients", ...parts.filter((part) => part in steps)]),
    ]);
    const failure = outcomes.find(({ status }) => status === "rejected");
    if (failure) throw failure.reason;
  });
}

async function makeSteps(names) {
  for (const { says, inputs, output, make } of names.map((name) => steps[name])) {
    const stamp = path.join(root, output, ".inputs");
    const hash = hashFiles(inputs.flatMap(sourceFiles));
    if (existsSync(stamp) && readFileSync(stamp, "utf8") === hash) continue;

    console.error(`${says}…`);
    rmSync(stamp, { force: true });
    await make(hash);
    mkdirSync(path.dirname(stamp), { recursive: true });
    writeFileSync(stamp, hash);
  }
}

function sourceFiles(name) {
  const stats = statSync(path.join(root, name), { throwIfNoEntry: false });
  if (!stats || /\/(testing|generated)$|\.test\.ts$/.test(name)) return [];
  if (stats.isFile()) return [name];
  return readdirSync(path.join(root, name))
    .sort()
    .flatMap((child) => sourceFiles(`${name}/${child}`));
}

function hashFiles(names) {
  const hash = createHash("sha256");
  for (const name of names) hash.update(`\0${name}\0`).update(readFileSync(path.join(root, name)));
  return hash.digest("hex");
}
