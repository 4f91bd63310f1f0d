// Builds dist/. npm runs this after an install and before it packs.
import { build } from "./build/build.mjs";
import { exitWithMessage } from "./run.mjs";

await build(["cli", "web"]).catch(exitWithMessage);
