import { chmodSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { root } from "../run.mjs";

export async function bundleCli() {
  const esbuild = await import("esbuild");
  const dist = path.join(root, "dist");
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: {
      cli: "cli/main.ts",
      "worker-thread": "cli/start/worker-thread.ts",
      "demo-process": "cli/start/demo-process.ts",
    },
    // Flat, for the sake of server/package-root.ts.
    outdir: dist,
    bundle: true,
    // Keeps each `await import()` lazy, so a command loads only the packages that it uses.
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
    target: "node20",
    metafile: true,
    logLevel: "silent",
  });

  for (const name of readdirSync(dist)) {
    if (name.endsWith(".js") && !metafile.outputs[`dist/${name}`]) rmSync(path.join(dist, name));
  }
  chmodSync(path.join(dist, "cli.js"), 0o755);
}
