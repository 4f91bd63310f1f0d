import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { listen } from "./listen";

const MB = 1024 * 1024;

async function serve(handler, publicUrl) {
  const server = await listen({ host: "127.0.0.1", port: 0, publicUrl });
  onTestFinished(server.close);
  server.serve(handler, { error() {} });
  return server.ownOrigin;
}

const countBody = async (request, response) => response.end(String((await text(request)).length));

async function answerTo(sending) {
  const [reply] = await once(
    sending.on("error", () => {}),
    "response",
  );
  return [reply.statusCode, await text(reply)];
}

test("a body that is announced as too large is refused before it is sent", async () => {
  const sending = request(await serve(countBody), {
    method: "POST",
    headers: { "content-length": MB + 1 },
  });
  sending.flushHeaders();

  expect(await answerTo(sending)).toEqual([413, "A request may hold at most 1 MB."]);
});

test("a body of no stated length is taken up to the limit, and refused past it", async () => {
  const url = await serve(countBody);
  const whole = request(url, { method: "POST" });
  whole.write("x".repeat(MB));
  whole.end();
  expect(await answerTo(whole)).toEqual([200, String(MB)]);

  const endless = request(url, { method: "POST" });
  endless.write("x".repeat(MB + 1));
  expect(await answerTo(endless)).toEqual([413, "A request may hold at most 1 MB."]);
});

test("a request that the server passes on to itself keeps its peer, and no other can claim one", async () => {
  const url = await serve(async ({ url: path, headers }, response) => {
    if (path === "/peer") return response.end(headers["x-sursa-console-peer"]);
    const passedOn = { ...headers, "x-sursa-console-peer": "192.0.2.1" };
    response.end(await (await fetch(`${url}/peer`, { headers: passedOn })).text());
  });
  const forged = { "x-sursa-console-peer": "192.0.2.1", "x-sursa-console-relay": "1" };

  expect(await (await fetch(url)).text()).toBe("192.0.2.1");
  expect(await (await fetch(`${url}/peer`, { headers: forged })).text()).toBe("127.0.0.1");
});

test.each([
  ["https://console.example.com", "max-age=31536000"],
  ["http://localhost:3000", null],
])("at %s, Strict-Transport-Security is %s", async (publicUrl, value) => {
  const reply = await fetch(await serve(countBody, publicUrl));

  expect(reply.headers.get("strict-transport-security")).toBe(value);
});
