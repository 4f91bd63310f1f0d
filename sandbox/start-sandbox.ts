import { randomUUID } from "node:crypto";
import { createApi } from "./api/create-api";
import { createAddressRule, type Resolver } from "./engine/address-rule";
import { ATTEMPT_TIMEOUT } from "./engine/retry-rules";
import { startEngine } from "./engine/start-engine";
import { loopbackOrigin, serveOnLoopback } from "./loopback-server";
import { seededRandom } from "./random";
import { openStore } from "./store/open-store";

export type SandboxOptions = {
  key: string;
  port?: number;
  dataDir?: string;
  scenario?: "empty" | "demo" | "large";
  allow?: string[];
  orgId?: number;
  seed?: number;
  now?: () => number;
  attemptTimeoutMs?: number;
  resolve?: Resolver;
};

export async function startSandbox(options: SandboxOptions) {
  const { key, port = 0, allow = [], orgId = 1, now = Date.now, resolve } = options;
  const store = openStore(options.dataDir);
  const { lastInsertRowid } = store.run("INSERT INTO starts (scenario) VALUES ('empty')");
  const random = seededRandom(`${options.seed ?? randomUUID()}/${lastInsertRowid}`);
  const world = { store, now, random, orgId };
  const addressRule = createAddressRule({ allow, resolve, isOwnReceiver: () => false });
  const timeoutMs = options.attemptTimeoutMs ?? ATTEMPT_TIMEOUT;
  const engine = startEngine(world, { addressRule, timeoutMs });
  const server = await serveOnLoopback(port, createApi(world, { key, engine, addressRule }));
  return {
    url: loopbackOrigin(server.port),
    async close() {
      await server.close();
      await engine.stop();
      store.close();
    },
  };
}
