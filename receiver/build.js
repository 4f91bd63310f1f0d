import { execSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";

process.chdir(import.meta.dirname);

// Output goes to stderr, because scripts read the tarball's name from the stdout of `npm pack`.
const run = (command) => execSync(command, { stdio: ["ignore", 2, 2] });

// In a fresh clone, install the compiler alone rather than the whole console.
if (!existsSync("../node_modules/typescript") && !existsSync("node_modules/typescript")) {
  run("npm install --prefix . --include=dev --no-package-lock --no-dry-run --no-audit --no-fund");
}

rmSync("dist", { recursive: true, force: true });
run("tsc --project tsconfig.build.json");
