import { expect, onTestFinished, test } from "vitest";
import { startListener } from "../testing/start-listener";
import { callUrl } from "./call-url";

async function listen(answer = null) {
  const listener = Object.assign(await startListener(), { answer });
  onTestFinished(listener.close);
  return listener;
}

test("a call connects to the pinned address, not to what the name resolves to", async () => {
  const listener = await listen();
  const host = `no-such-name.invalid:${listener.port}`;
  const pinned = [{ address: "127.0.0.1", family: 4 }];
  const called = await callUrl(new URL(`http://${host}/hook`), { json: { text: "ā" }, pinned });
  expect(called.ok).toBe(true);
  expect(listener.requests).toMatchObject([
    { method: "POST", headers: { host, "content-type": "application/json" }, body: '{"text":"ā"}' },
  ]);
});

test("a redirect is a failure, and is not followed", async () => {
  const other = await listen();
  const { url } = await listen((response) =>
    response.writeHead(307, { location: other.url }).end(),
  );
  expect((await callUrl(new URL(url))).failure).toBe(
    "It answered 307, and no redirect is followed.",
  );
  expect(other.connections).toBe(0);
});

test.each([
  [(response) => response.writeHead(404).end("no_service"), "It answered 404 (no_service)."],
  [(response) => response.writeHead(404).end(`Cannot GET ${response.req.url}`), "It answered 404."],
  [(response) => response.destroy(), "The connection failed (ECONNRESET)."],
])("a failure says why, and never quotes the URL", async (answer, failure) => {
  const { url } = await listen(answer);
  expect(await callUrl(new URL(url))).toEqual({ ok: false, failure });
});

test.each([() => {}, (response) => response.writeHead(500).flushHeaders()])(
  "a server that hangs, before or after its headers, is given up on",
  async (answer) => {
    const { url } = await listen(answer);
    expect((await callUrl(new URL(url), { timeoutMs: 100 })).failure).toContain("did not answer");
  },
);
