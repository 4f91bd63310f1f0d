import path from "node:path";
import { packageRoot } from "@/server/package-root";
import type { Listener } from "./listen";

export type Mode = "production" | "development";

export async function prepareNext(mode: Mode, { port, ownOrigin }: Listener) {
  Object.assign(process.env, {
    NODE_ENV: mode,
    NEXT_TELEMETRY_DISABLED: "1",
    // Next fetches the target of an action's redirect from itself. `next start` sets this too;
    // without it, the fetch goes by the scheme that a TLS proxy reports, and fails.
    __NEXT_PRIVATE_ORIGIN: ownOrigin,
  });
  // These would override what the console tells next-auth, and may be meant for another app.
  for (const name of Object.keys(process.env)) {
    if (/^(NEXT)?AUTH_/.test(name)) delete process.env[name];
  }

  // Only now, as Next and React pick their builds by NODE_ENV when they load.
  const { default: next } = await import("next");
  const dev = mode === "development";
  const app = next({ dev, dir: dev ? packageRoot : path.join(packageRoot, "dist/web"), port });
  await app.prepare();
  return app;
}
