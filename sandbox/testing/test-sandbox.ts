import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { serveOnLoopback } from "../loopback-server";
import { startSandbox } from "../start-sandbox";
import { KEY, sandboxClient } from "./sandbox-client";

export { KEY, sandboxClient };
export const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

export function stoppedClock(time = Date.parse("2026-10-05T10:00:00Z")) {
  return { now: () => time, advance: (ms) => (time += ms), set: (to) => (time = to) };
}

/** A sandbox that resolves no name unless the test gives it a resolver. */
export async function testSandbox(options = {}) {
  const resolve = async () => [];
  const sandbox = await startSandbox({ key: KEY, seed: 1, trickleMs: 0, resolve, ...options });
  onTestFinished(sandbox.close);
  return { ...sandbox, ...sandboxClient(sandbox.url) };
}

/** Records each request. `answer` is a status, or a function that is handed the response. */
export async function testReceiver(answer = 204, port = 0) {
  const server = await serveOnLoopback(port, async (request, response) => {
    const { method, url, headers } = request;
    const seen = { method, url, headers, body: await buffer(request) };
    receiver.requests.push(seen);
    if (typeof receiver.answer === "number") response.writeHead(receiver.answer).end();
    else receiver.answer(response, seen);
  });
  const host = `127.0.0.1:${server.port}`;
  const receiver = {
    answer,
    host,
    port: server.port,
    url: `http://${host}/sursa`,
    requests: [],
    header: (name) => receiver.requests.map(({ headers }) => headers[name]),
    close: server.close,
  };
  onTestFinished(receiver.close);
  return receiver;
}

/** A sandbox with one endpoint, subscribed to everything, and its receiver. */
export async function withEndpoint(answer = 204, options = {}, fields = {}) {
  const receiver = await testReceiver(answer);
  const sandbox = await testSandbox({ allow: [receiver.host], ...options });
  return { sandbox, receiver, endpoint: await sandbox.create(receiver.url, fields) };
}
