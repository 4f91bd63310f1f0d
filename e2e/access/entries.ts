import { readFileSync } from "node:fs";
import path from "node:path";

const readManifest = (file) =>
  JSON.parse(readFileSync(path.resolve(import.meta.dirname, "../../dist/web/.next", file), "utf8"));

/** Every way into the built console, as the build itself lists them. */
export function readEntries() {
  const routeOf = readManifest("app-path-routes-manifest.json");
  const routes = (kind) =>
    Object.keys(routeOf).flatMap((file) => (file.endsWith(`/${kind}`) ? routeOf[file] : []));
  const actions = Object.entries(readManifest("server/server-reference-manifest.json").node).map(
    ([id, { exportedName, workers }]) => ({
      id,
      name: exportedName,
      /** The pages that it can be posted to. */
      routes: Object.keys(workers).map((worker) => routeOf[worker.replace(/^app/, "")]),
    }),
  );
  return { pages: routes("page"), handlers: routes("route"), actions };
}

/** The route's address, with each parameter taken from `ids`. */
export const fillRoute = (route, ids) =>
  route.replace(/\[([^\]]+)\]/g, (_, name) => {
    if (!(name in ids))
      throw new Error(`${route} needs a value for ${name} in e2e/access/scene.ts.`);
    return encodeURIComponent(ids[name]);
  });
