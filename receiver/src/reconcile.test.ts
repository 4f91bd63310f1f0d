import { expect, test } from "vitest";
import { reconcile } from "./reconcile.ts";
import { eventJson, memoryStore, serve } from "./testing/fixtures.ts";

// Three events share each second.
const oldestFirst = Array.from({ length: 450 }, (_, n) => ({
  id: `evt_${n}`,
  created_at: new Date(Math.floor(n / 3) * 1000).toISOString(),
}));
const newestFirst = oldestFirst.toReversed();
const ids = (events) => events.map((event) => event.id);

function page(query, events = newestFirst) {
  const from = Number(query.get("cursor"));
  const to = from + Number(query.get("limit"));
  return { data: events.slice(from, to), next_cursor: to < events.length ? to : null };
}

/** `answer` returns the reply's body, and may set its status and headers. */
async function feedAnswering(answer) {
  const requests = [];
  const apiUrl = await serve((request, response) => {
    requests.push(request);
    const query = new URL(request.url, "http://localhost").searchParams;
    const body = answer(query, response, requests.length);
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  });
  const store = memoryStore();
  const run = (options = {}) => reconcile({ apiKey: " key\n", apiUrl, store, ...options });
  return { run, store, requests, stored: () => [...store.events.keys()] };
}

const failOnce = (call, status, headers) => (query, response, calls) =>
  calls === call ? void response.writeHead(status, headers) : page(query);

test.each([
  ["newest first", (query) => page(query)],
  ["oldest first", (query) => page(query, oldestFirst)],
  [
    "under another name",
    (query) => ({ items: page(query).data, next_cursor: page(query).next_cursor }),
  ],
  ["beside another array", (query) => ({ warnings: [], ...page(query) })],
  [
    "after an empty page",
    (query) => (query.has("cursor") ? page(query) : { data: [], next_cursor: "0" }),
  ],
  ["with a 429 halfway", failOnce(2, 429, { "retry-after": "0" })],
  ["with a 502 halfway", failOnce(2, 502)],
  ["with a cursor that expires", failOnce(3, 422)],
  [
    "with a page over 32 MB",
    (query) => (query.get("limit") > 50 ? " ".repeat(33 << 20) : page(query)),
  ],
])("a feed that comes %s is stored whole, oldest first", async (_, answer) => {
  const { run, stored } = await feedAnswering(answer);
  expect(await run()).toEqual({ read: 450, stored: 450, unreadable: 0 });
  expect(stored()).toEqual(ids(oldestFirst));
});

test("runs at the same time store each event once between them", async () => {
  const { run } = await feedAnswering((query) => page(query));
  const [first, second] = await Promise.all([run(), run()]);
  expect(first.stored + second.stored).toBe(450);
});

test("the key and the filters go to the feed", async () => {
  const { run, requests } = await feedAnswering(() => []);
  await run({ type: "card.*", since: new Date("2026-10-20T00:00:00Z") });
  expect(requests[0].headers.authorization).toBe("Bearer key");
  expect(decodeURIComponent(requests[0].url)).toBe(
    "/v1/webhook-events?type=card.*&created_since=2026-10-20T00:00:00.000Z&limit=200",
  );
});

test("a bare array keeps each event's text, and an unreadable row is counted", async () => {
  const { run, store } = await feedAnswering(() => `[\n ${eventJson},\n null ]`);
  expect(await run()).toEqual({ read: 1, stored: 1, unreadable: 1 });
  expect(store.events.get("evt_1").json).toBe(eventJson);
});

test("a cursor above 2^53 goes back with the same digits", async () => {
  const { run, requests } = await feedAnswering((query) =>
    query.has("cursor") ? [] : '{"data":[],"next_cursor":9007199254740993}',
  );
  await run();
  expect(requests[1].url).toContain("cursor=9007199254740993");
});

const firstPage = newestFirst.slice(0, 200);

test.each([
  ["repeats its cursor", () => ({ data: firstPage, next_cursor: "a" }), /does not advance/],
  [
    "ignores its cursors",
    (_, __, calls) => ({ data: firstPage, next_cursor: calls }),
    /does not advance/,
  ],
  ["has no cursor field", () => ({ data: firstPage }), /no next_cursor/],
  [
    "refuses each cursor",
    (query, response) => (query.has("cursor") ? void response.writeHead(422) : page(query)),
    /422/,
  ],
])(
  "a feed that %s is reported as unfinished, and what was read is kept",
  async (_, answer, why) => {
    const { run, stored } = await feedAnswering(answer);
    await expect(run()).rejects.toThrow(why);
    expect(stored()).toEqual(ids(firstPage).toReversed());
  },
);

test.each([
  [failOnce(1, 403), /webhooks:manage/],
  [failOnce(1, 429, { "retry-after": "3600" }), /429/],
  [() => "<html>Sign in</html>", /not JSON/],
  [() => ({ ok: true }), /no single list/],
])("a failure is never taken for an empty feed (%#)", async (answer, why) => {
  await expect((await feedAnswering(answer)).run()).rejects.toThrow(why);
});

test("a redirect is not followed", async () => {
  const { run, requests } = await feedAnswering(failOnce(1, 307, { location: "/elsewhere" }));
  await expect(run()).rejects.toThrow(/redirect/);
  expect(requests).toHaveLength(1);
});

test("plain http beyond loopback, and a key with a line break, are refused before any call", async () => {
  const { run, requests } = await feedAnswering(() => []);
  const signal = AbortSignal.abort();
  await expect(run({ apiUrl: "http://127.0.0.1.invalid", signal })).rejects.toThrow(/https/);
  await expect(run({ apiKey: "top\nsecret" })).rejects.toThrow(/^The Sursa key is empty, or holds/);
  expect(requests).toEqual([]);
});
