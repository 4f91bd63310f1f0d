import { cpSync, existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { node, root } from "../run.mjs";

const notServed = /^(cache|dev|build|types|diagnostics|trace.*|lock)$|\.(map|nft\.json)$/;

/** Builds in .next/, and copies what a server needs to dist/web/. */
export async function buildWeb(sourceHash) {
  await node(["node_modules/next/dist/bin/next", "build"], {
    env: {
      NODE_ENV: "production",
      NEXT_TELEMETRY_DISABLED: "1",
      NEXT_PUBLIC_BUILD: sourceHash.slice(0, 12),
    },
  });

  const built = path.join(root, ".next");
  refuseExternals(path.join(built, "node_modules"));

  const web = path.join(root, "dist/web");
  rmSync(web, { recursive: true, force: true });
  cpSync(built, path.join(web, ".next"), {
    recursive: true,
    filter: (source) => !notServed.test(path.relative(built, source)),
  });
  for (const name of ["next.config.mjs", "public"]) {
    const source = path.join(root, name);
    if (existsSync(source)) cpSync(source, path.join(web, name), { recursive: true });
  }
}

/** Turbopack reaches a package that it does not bundle by a symlink, which `npm pack` drops. */
function refuseExternals(folder) {
  if (!existsSync(folder)) return;
  const links = readdirSync(folder).flatMap((name) =>
    name.startsWith("@") ? readdirSync(path.join(folder, name)).map((n) => `${name}/${n}`) : name,
  );
  if (links.length === 0) return;
  throw new Error(
    `The pages import packages that Next does not bundle: ${links.join(", ")}.\n` +
      "Reach them through the Context, or with import(/* turbopackIgnore: true */ NAME).",
  );
}
