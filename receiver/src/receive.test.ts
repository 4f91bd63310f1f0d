import { text } from "node:stream/consumers";
import { describe, expect, test, vi } from "vitest";
import { createNodeHandler } from "./node-handler.ts";
import { eventJson, memoryStore, otherSecret, secret, serve, signNow } from "./testing/fixtures.ts";
import { createWebHandler } from "./web-handler.ts";

const transports = {
  "node:http": async (options, readFirst) => {
    const handle = createNodeHandler(options);
    const url = await serve(async (request, response) => {
      if (readFirst) await text(request);
      await handle(request, response);
    });
    return (init) => fetch(url, init);
  },
  Request: async (options, readFirst) => async (init) => {
    const request = new Request("http://localhost/", init);
    if (readFirst) await request.text();
    return createWebHandler(options)(request);
  },
};

describe.each(Object.keys(transports))("the handler for %s", (transport) => {
  async function setUp({ store = memoryStore(), readFirst = false } = {}) {
    const onFailure = vi.fn();
    const send = await transports[transport]({ secrets: secret, store, onFailure }, readFirst);
    const post = (body, headers = signNow(body)) =>
      send({ method: "POST", body, headers, duplex: "half" });
    return { store, onFailure, send, post };
  }

  test("answers 204 to an event and its repeat, and stores it once, byte for byte", async () => {
    const { store, post } = await setUp();
    expect((await post(eventJson)).status).toBe(204);
    expect((await post(eventJson)).status).toBe(204);
    expect([...store.events.values()].map((event) => event.json)).toEqual([eventJson]);
  });

  test("passes an unknown type and unknown fields through", async () => {
    const { store, post } = await setUp();
    const body = '{"id":"evt_1","type":"moon.rose","object":7,"phase":[1.10]}';
    expect((await post(body)).status).toBe(204);
    expect(store.events.get("evt_1").json).toBe(body);
  });

  test("stores under the body's id, since the legacy signature does not cover webhook-id", async () => {
    const { store, post } = await setUp();
    await post(eventJson, { ...signNow(eventJson), "webhook-id": "evt_other" });
    expect([...store.events.keys()]).toEqual(["evt_1"]);
  });

  test.each([
    ["another secret", eventJson, { secrets: otherSecret }, /No signature/],
    ["a stale timestamp", eventJson, { age: 400 }, /behind this clock/],
    ["a signed body that is not JSON", "hello", {}, /not valid JSON/],
    ["a signed body with no id", "{}", {}, /no "id"/],
  ])("answers 400 to %s, says why and stores nothing", async (_, body, signing, why) => {
    const { store, post } = await setUp();
    const response = await post(body, signNow(body, signing));
    expect([response.status, store.events.size]).toEqual([400, 0]);
    expect(await response.text()).toMatch(why);
  });

  test("takes a body of 5 MB, and answers 413 to one byte more, with or without a length", async () => {
    const { post } = await setUp();
    const largest = eventJson + " ".repeat(5 * 1024 * 1024 - Buffer.byteLength(eventJson));
    const over = `${largest} `;
    expect((await post(largest)).status).toBe(204);
    expect((await post(over)).status).toBe(413);
    expect((await post(new Blob([over]).stream(), signNow(over))).status).toBe(413);
  });

  test("waits for the store, and answers 503 with Retry-After when it fails", async () => {
    const cause = new Error("password authentication failed");
    const saveOnce = () => new Promise((_, reject) => setImmediate(reject, cause));
    const { post, onFailure } = await setUp({ store: { saveOnce } });
    const response = await post(eventJson);
    expect([response.status, response.headers.get("retry-after")]).toEqual([503, "60"]);
    expect(await response.text()).not.toContain("password");
    expect(onFailure).toHaveBeenCalledWith(expect.objectContaining({ cause }));
  });

  test("names a body parser that ran first", async () => {
    const { post } = await setUp({ readFirst: true });
    const response = await post(eventJson);
    expect([response.status, await response.text()]).toEqual([
      500,
      expect.stringMatching(/body parser/),
    ]);
  });

  test("answers 405 to a GET", async () => {
    const response = await (await setUp()).send({});
    expect([response.status, response.headers.get("allow")]).toEqual([405, "POST"]);
  });
});
