import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** A real webhook listener on loopback, in Slack's place. */
export async function startListener() {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const body = await text(request);
    listener.requests.push({ method, url, headers, body });
    if (listener.answer) return listener.answer(response);
    if (body) listener.texts.push(JSON.parse(body).text);
    response.end("ok");
  });
  server.on("connection", () => listener.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = server.address();
  const listener = {
    port,
    url: `http://127.0.0.1:${port}/services/T000/B000/a-secret-token-9f3k`,
    /** A function that is handed the response, to answer with in place of accepting. */
    answer: null,
    connections: 0,
    requests: [],
    /** The `text` of each message that it accepted. */
    texts: [],
    close: () => server.close().closeAllConnections(),
  };
  return listener;
}
