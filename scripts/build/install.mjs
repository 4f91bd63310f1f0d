import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { node, npm, root } from "../run.mjs";

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

export async function installPackages() {
  const { packages } = readJson(path.join(root, "package-lock.json"));
  const isCurrent = Object.entries(packages).every(([folder, { version, optional, link }]) => {
    if (!folder.includes("node_modules/") || link) return true;
    const manifest = path.join(root, folder, "package.json");
    return existsSync(manifest) ? readJson(manifest).version === version : optional;
  });
  if (isCurrent) return;

  console.error("Installing packages…");
  // Without scripts: `prepare` would start this build again, and Prisma's downloads an engine.
  await npm(["install", "--no-save", "--include=dev", "--ignore-scripts"]);
}

/** Also mends a driver that was built for another version of Node. */
export async function compileSqlite() {
  try {
    await node(["--eval", "require('better-sqlite3')(':memory:')"], { stdio: "ignore" });
  } catch {
    console.error("Setting up SQLite's driver, which takes about two minutes if it must compile…");
    await npm(["rebuild", "better-sqlite3", "--ignore-scripts=false"], { env: { JOBS: "max" } });
  }
}
