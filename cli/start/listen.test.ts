import { expect, onTestFinished, test } from "vitest";
import { listen } from "./listen";

async function listener() {
  const server = await listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(server.close);
  return server;
}

test("the peer header holds the socket's address, whatever the client sent", async () => {
  const server = await listener();
  server.serve(async ({ headers }, response) => response.end(headers["x-sursa-console-peer"]));

  const reply = await fetch(server.ownOrigin, { headers: { "x-sursa-console-peer": "192.0.2.1" } });

  expect(await reply.text()).toBe("127.0.0.1");
});

test("a stop lets a request in hand finish", async () => {
  const server = await listener();
  server.serve(async (_, response) => {
    void server.close();
    setImmediate(() => response.end("finished"));
  });

  expect(await (await fetch(server.ownOrigin)).text()).toBe("finished");
});

test("a port in use is named", async () => {
  const { port } = await listener();

  await expect(listen({ host: "127.0.0.1", port })).rejects.toThrow(`Port ${port} is in use`);
});
