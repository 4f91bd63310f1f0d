import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";
import { signatureHeaders } from "../sign.ts";

/** Computed with openssl, by the recipe in Sursa's guide. */
export const vector = {
  secret: "whsec_-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_s",
  id: "msg_p5jXN8AQM9LWM0D4loKWxJek",
  timestamp: 1614265330,
  now: new Date(1614265330_000),
  body: '{"test": 2432232314}',
  standard: "v1,R5Yso1+kyRe5AvGOQMDsmjtvB0xsg626TrDDqG25BSs=",
  legacy: "t=1614265330,v1=417dace1bbffb957a637dd6d2e27634bd048db5ac1f8a3869cffa7aad1212af3",
};

export const secret = vector.secret;
export const otherSecret = "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw";

/** Holds what parsing and serializing again would change. */
export const eventJson = String.raw`{"id":"evt_1","type":"card.updated","created_at":"2026-10-05T10:00:00Z","object":{"type":"card","id":"c1"},"data":{"title":"ā ő \u003cb\u003e, \"a\": b","views":9007199254740993}}`;

export function signNow(body, { secrets = secret, age = 0 } = {}) {
  const timestamp = Math.floor(Date.now() / 1000) - age;
  return signatureHeaders({ secrets, id: "evt_1", timestamp, body });
}

export function memoryStore() {
  const events = new Map();
  const saveOnce = (event) => !events.has(event.id) && Boolean(events.set(event.id, event));
  return { events, saveOnce };
}

/** Serves on a free loopback port until the test ends, and returns the address. */
export async function serve(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export function tempFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "sursa-receiver-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
