// Installs the console in an empty folder, once from its tarball and once from its git URL, and takes
// each through the main job in a browser. This is no part of `npm test`, as an install needs the
// registry and may compile SQLite's driver.
//
//   npm run check-package -- [tarball] [git]
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { node, npm, root } from "./run.mjs";

const unwanted =
  /^data\/|(^|\/)(\.env|console-secret|testing|cache|e2e)(\/|$)|\.(db|gz|map|(test|spec)\.ts)$/;

const sources = {
  async tarball(folder) {
    await npm(["pack", "--pack-destination", folder, "--loglevel=warn"]);
    return `./${readdirSync(folder)[0]}`;
  },
  git() {
    const commit = execFileSync("git", ["rev-parse", "HEAD"], { cwd: root, encoding: "utf8" });
    return `git+${pathToFileURL(root).href.replace(/\/$/, "")}#${commit.trim()}`;
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sources)) {
  const folder = mkdtempSync(path.join(tmpdir(), "sursa-console-package-"));
  try {
    const source = await sources[name](folder);
    const manifest = { allowScripts: { "better-sqlite3": true } };
    writeFileSync(path.join(folder, "package.json"), JSON.stringify(manifest));
    await npm(["install", source], { cwd: folder, env: { JOBS: "max" } });

    const files = readdirSync(path.join(folder, "node_modules/sursa-console"), { recursive: true });
    const own = files.filter((file) => !file.startsWith("node_modules"));
    assert.deepEqual(
      own.filter((file) => unwanted.test(file)),
      [],
    );

    const stories = ["main-job", "first-start"];
    await node(
      ["node_modules/@playwright/test/cli.js", "test", "--project=standalone", ...stories],
      {
        env: { TEST_COMMAND: path.join(folder, "node_modules/.bin/sursa-console") },
        stdio: "inherit",
      },
    );
    console.log(`Installed from its ${name}, the console does the main job.`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
