// Builds what the given command needs, then becomes `sursa-console`.
import { build } from "./build/build.mjs";
import { exitWithMessage } from "./run.mjs";

const args = process.argv.slice(2);
const servesBuild = args.length === 0 || args.join(" ") === "start";

await build(["sqlite", "cli", ...(servesBuild ? ["web"] : [])]).catch(exitWithMessage);
await import("../dist/cli.js");
