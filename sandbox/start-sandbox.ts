import { randomUUID } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { RequestListener } from "node:http";
import { createApi } from "./api/create-api";
import { createAddressRule, type Resolver } from "./engine/address-rule";
import { ATTEMPT_TIMEOUT } from "./engine/retry-rules";
import { startEngine } from "./engine/start-engine";
import { loopbackOrigin, serveOnLoopback } from "./loopback-server";
import { seededRandom } from "./random";
import { openReceivers, type Receivers } from "./receivers/open-receivers";
import { sampleEvent } from "./scenarios/sample-events";
import { DEMO_ENDPOINTS, seedDemo } from "./scenarios/seed-demo";
import { seedLarge } from "./scenarios/seed-large";
import { publishEvent } from "./store/events";
import { openStore, type Store } from "./store/open-store";
import { findReceiver } from "./store/receivers";
import { SECOND } from "./time";
import type { World } from "./world";

type Scenario = "empty" | "demo" | "large";

export type SandboxOptions = {
  key: string;
  /** A free one by default. */
  port?: number;
  /** Without one, the state lives in memory. */
  dataDir?: string;
  /** What a new store starts with. A store that has been started before keeps what it has. */
  scenario?: Scenario;
  /** Each HOST:PORT is exempt from the address rule, and may use plain http. */
  allow?: string[];
  orgId?: number;
  /** The size of `large`. */
  endpoints?: number;
  deliveries?: number;
  /** The time between live sample events, or 0 for none. */
  trickleMs?: number;
  seed?: number;
  now?: () => number;
  attemptTimeoutMs?: number;
  resolve?: Resolver;
};

export async function startSandbox(options: SandboxOptions) {
  const cleanups: (() => unknown)[] = [];
  async function close() {
    for (const cleanup of cleanups.splice(0).reverse()) await cleanup();
  }
  try {
    return { url: await start(options, (cleanup) => cleanups.push(cleanup)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function start(options: SandboxOptions, onClose: (cleanup: () => unknown) => void) {
  const { port = 0, allow = [], orgId = 1, now = Date.now, resolve } = options;
  const key = options.key.trim();
  if (!/^[!-~]+$/.test(key)) throw new Error("The key must be printable ASCII, with no spaces.");

  const store = openStore(options.dataDir);
  onClose(store.close);
  const last = lastStart(store);
  const scenario = last?.scenario ?? options.scenario ?? "empty";
  // Each start draws anew, or a restart with the same seed would hand out the same ids again.
  const random = seededRandom(`${options.seed ?? randomUUID()}/${last?.number ?? 0}`);
  const world: World = { store, now, random, orgId };
  const isOwnReceiver = (url: URL) => findReceiver(world, url.origin) !== undefined;
  const addressRule = createAddressRule({ allow, resolve, isOwnReceiver });

  // The port is taken first: if it is in use, that should not come out only after the seeding.
  const starting = new EventEmitter<{ ready: [RequestListener] }>();
  const ready = once(starting, "ready") as Promise<[RequestListener]>;
  const server = await serveOnLoopback(port, (request, response) => {
    void ready.then(([api]) => api(request, response));
  });
  onClose(server.close);

  const receivers = openReceivers(world);
  onClose(receivers.close);
  await receivers.restore();
  const seed = last ? undefined : await prepareSeed(world, receivers, options);
  // In one transaction, so that a start which dies while seeding leaves a store that is still new.
  store.atomically(() => {
    seed?.();
    store.run("INSERT INTO starts (scenario) VALUES (?)", scenario);
  });

  const timeoutMs = options.attemptTimeoutMs ?? ATTEMPT_TIMEOUT;
  const engine = startEngine(world, { addressRule, timeoutMs });
  onClose(engine.stop);

  const { trickleMs = scenario === "demo" ? 30 * SECOND : 0 } = options;
  if (trickleMs > 0) {
    const trickle = setInterval(() => publishEvent(world, sampleEvent(world)), trickleMs);
    onClose(() => clearInterval(trickle));
  }

  starting.emit("ready", createApi(world, { key, engine, addressRule, receivers }));
  return loopbackOrigin(server.port);
}

const lastStart = (store: Store) =>
  store.get<{ number: number; scenario: Scenario }>("SELECT * FROM starts ORDER BY number DESC");

async function prepareSeed(world: World, receivers: Receivers, options: SandboxOptions) {
  const { scenario, endpoints = 200, deliveries = 1_000_000 } = options;
  if (scenario === "demo") {
    const spares = await receivers.spares(DEMO_ENDPOINTS);
    return () => seedDemo(world, spares);
  }
  if (scenario === "large") {
    const spares = await receivers.spares(endpoints);
    return () => seedLarge(world, spares, deliveries);
  }
}
