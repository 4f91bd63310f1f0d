import { build } from "./build/build.mjs";
import { exitWithMessage, node } from "./run.mjs";

const preloads = ["--import", "tsx", "--import", "./server/testing/clean-environment.ts"];

try {
  await build(["sqlite", "cli", "web"]);
  await node([...preloads, "bench/main.ts", ...process.argv.slice(2)], { stdio: "inherit" });
} catch (error) {
  exitWithMessage(error);
}
