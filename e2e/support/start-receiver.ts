import { buffer } from "node:stream/consumers";
import { createVerifier } from "@/receiver/src/verify";
import { serveOnLoopback } from "@/sandbox/loopback-server";

/** A real receiver. Once it has secrets it verifies, and it keeps each event that it accepts. */
export async function startReceiver() {
  const server = await serveOnLoopback(0, async (request, response) => {
    const delivery = { headers: request.headers, body: await buffer(request) };
    receiver.requests.push(delivery);
    if (receiver.failure)
      return response.writeHead(receiver.failure.status).end(receiver.failure.body);
    if (receiver.secrets && !createVerifier(receiver.secrets)(delivery).ok) {
      return response.writeHead(400).end("Bad signature");
    }
    const event = JSON.parse(delivery.body.toString());
    if (!event.test) receiver.held.add(event.id);
    response.writeHead(204).end();
  });

  const host = `127.0.0.1:${server.port}`;
  const receiver = {
    host,
    url: `http://${host}/sursa`,
    secrets: null,
    /** `{ status, body }` to answer every request with. */
    failure: null,
    requests: [],
    held: new Set(),
    close: server.close,
  };
  return receiver;
}
