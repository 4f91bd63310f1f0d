import { describe, expect, test } from "vitest";
import { failureOf, nineCallSursa, serverThat, valueOf } from "./testing/connect-to";

const fields = {
  url: "https://receiver.example/hook",
  description: "Search",
  eventTypes: ["card.*"],
  payload: "full",
};
const endpoint = { id: "w", url: fields.url, status: "active" };
const secret = "whsec_-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_v7-_s";

const renamed = {
  cursorParameter: "after",
  pageSize: 1,
  rewrite(kind, row) {
    const { status, status_code, event_id, ...rest } = row;
    if (kind === "attempt") return { ...rest, response: { code: status_code } };
    if (kind === "endpoint") return { ...rest, state: status === "active" ? "ON" : status };
    const words = { pending: "queued", succeeded: "ok", exhausted: "dead" };
    return kind === "delivery" ? { ...rest, event: event_id, status: words[status] } : row;
  },
};
const renames = {
  endpoint: { status: "state" },
  delivery: { event_id: "event" },
  attempt: { status_code: "response.code" },
  endpoint_status: { active: "on" },
  delivery_status: { pending: ["queued", "retrying"], succeeded: "ok", exhausted: "dead" },
  query: { cursor: "after" },
};

async function readAll(list) {
  const rows = [];
  for (let next = { kind: "more" }; next.kind === "more";) {
    const page = await valueOf(list(next.cursor));
    expect(page.unreadable).toEqual([]);
    rows.push(...page.rows);
    next = page.next;
  }
  return rows;
}

test.each([
  ["as assumed", { pageSize: 1 }],
  ["in bare, reversed lists", { lists: "bare", reversed: true }],
  ["with numeric ids in a named list", { lists: "named", numericIds: true }],
  ["without optional fields", { withoutOptionalFields: true, reusesDeliveries: true }],
  ["with renames and a field map", renamed, renames],
])("the main job works on the nine documented calls, %s", async (_, dialect, map = undefined) => {
  const { client, ...sursa } = await nineCallSursa(dialect, map);
  const created = await valueOf(client.createEndpoint(fields, "form-1"));
  await valueOf(client.createEndpoint(fields, "form-1"));
  const [theirs, ...duplicates] = sursa.endpoints;
  const { id } = created.endpoint;
  expect([id, created.secret, duplicates]).toEqual([theirs.id, theirs.secret, []]);

  theirs.answers = 503;
  const events = [sursa.publish(), sursa.publish()].map((event) => event.id);
  sursa.retry(theirs, 8);
  const deliveries = await readAll((cursor) => client.listDeliveries(id, cursor));
  const exhausted = deliveries.find(({ status }) => status === "exhausted");
  expect(deliveries.map(({ status }) => status).sort()).toEqual(["exhausted", "pending"]);
  expect(exhausted.attempts.map(({ startedAt }) => startedAt)).toEqual(
    theirs.deliveries[0].attempts.map(({ startedAt }) => Date.parse(startedAt)),
  );
  expect((await valueOf(client.sendTest(id))).statusCode).toBe(503);

  theirs.answers = 200;
  expect((await valueOf(client.resume(id))).status).toBe("active");
  expect((await valueOf(client.redeliver(id, exhausted.id))).status).toBe("succeeded");
  expect(theirs.received).toEqual(events.toReversed());

  expect((await valueOf(client.rotateSecret(id, 1))).secret).toBe(theirs.secret);
  expect(theirs.previousSecretExpiresAt).not.toBeNull();
  await valueOf(client.revokePreviousSecret(id));
  expect(theirs.previousSecretExpiresAt).toBeNull();

  const feed = await readAll((cursor) => client.listEvents({ since: 0, cursor }));
  expect(feed.map((event) => event.id).sort()).toEqual(events.toSorted());
  expect((await valueOf(client.listEvents({ since: Date.now() + 60_000 }))).rows).toEqual([]);
});

test("a missing route is told from a missing endpoint", async () => {
  const { client, addEndpoint } = await nineCallSursa();
  const kinds = async (id) => {
    const calls = [client.getEndpoint(id), client.editEndpoint(id, {}), client.deleteEndpoint(id)];
    return (await Promise.all(calls.map(failureOf))).map(({ kind }) => kind);
  };
  expect(await kinds(addEndpoint().id)).toEqual(Array(3).fill("missing-route"));
  expect(await kinds("gone")).toEqual(Array(3).fill("not-found"));
  expect((await failureOf(client.listEndpoints())).kind).toBe("missing-route");
});

test("an event keeps its digits and its unknown fields", async () => {
  const { client, publish } = await nineCallSursa();
  const { id } = publish("question.unanswered", { views: 9007199254740993n, note: "a\0" });
  const event = await valueOf(client.getEvent(id));
  expect(event).toMatchObject({ id, orgId: "1", objectType: "card", objectId: "1" });
  expect(event.json).toContain('"data":{"views":9007199254740993,"note":"a\\u0000"}');
});

test("an edit sends only what changed, under Sursa's names", async () => {
  const map = { endpoint: { description: "meta.label" } };
  const { client, requests } = await serverThat({ status: 204 }, { map });
  expect(await valueOf(client.editEndpoint("w", { description: "" }))).toBeNull();
  expect(requests[0].body).toEqual({ meta: { label: "" } });
});

describe("a page", () => {
  const full = Array(200).fill(endpoint);

  test.each([
    ["empty, with a cursor", "more", { data: [], next_cursor: "b" }],
    ["with an offset for a cursor", "more", { data: [], next_cursor: 200 }],
    ["full, with a null cursor", "end", { data: full, next_cursor: null }],
    ["short, with no cursor field", "end", [endpoint]],
    ["full, with no cursor field", "broken", { data: full }],
    ["with the cursor that it was asked for", "broken", { data: [], next_cursor: "a" }],
    ["with a cursor that is not text", "broken", { data: [], next_cursor: {} }],
  ])("%s is followed by %s", async (_, kind, json) => {
    const { client } = await serverThat({ json });
    expect((await valueOf(client.listEndpoints("a"))).next.kind).toBe(kind);
  });

  test.each(["", "{}", '{"a":[],"b":[]}', '{"data":null,"errors":[]}', '{"data":['])(
    "that reads %j is a failure, not an empty list",
    async (text) => {
      const { client } = await serverThat({ text });
      expect((await failureOf(client.listEndpoints())).kind).toBe("unreadable");
    },
  );

  test("says when its cursor has expired", async () => {
    const { client, publish, expireCursors } = await nineCallSursa({ pageSize: 1 });
    publish();
    publish();
    const { cursor } = (await valueOf(client.listEvents({}))).next;
    expireCursors();
    expect((await failureOf(client.listEvents({ cursor }))).kind).toBe("bad-cursor");
  });

  test("reports an unreadable row without its values, and keeps the rest", async () => {
    const odd = { ...endpoint, status: "quarantined", events: 5 };
    const { client } = await serverThat({ json: [{ id: ["private"], status: "active" }, 7, odd] });
    expect(await valueOf(client.listEndpoints())).toMatchObject({
      rows: [{ status: "quarantined", eventTypes: null }],
      unreadable: [
        "endpoint.id: expected an id, found list; endpoint.url is missing",
        "endpoint: expected an object, found number",
      ],
    });
  });

  test("loses only the event that is nested too deeply to store", async () => {
    const event = (data) => `{"id":"e","type":"t","created_at":1,"data":${data}}`;
    const text = `[${event("[".repeat(50_000) + "]".repeat(50_000))},${event("1")}]`;
    const page = await valueOf((await serverThat({ text })).client.listEvents({}));
    expect(page.rows.at(-1).json).toBe(event("1"));
    expect(page.rows.length + page.unreadable.length).toBe(2);
  });
});

describe("a rotation's secret", () => {
  test.each([
    ["alone", `{"secret":"${secret}"}`],
    ["nested", `{"data":{"previous_secret":"whsec_${"a".repeat(43)}","secret":"${secret}"}}`],
    ["under another name", `{"signing_key":"${secret}","hint":"whsec_-_v7"}`],
    ["in JSON that is cut after it", `{"secret":"${secret}","url":"ht`],
  ])("is found %s", async (_, text) => {
    const { client } = await serverThat({ text });
    expect(await valueOf(client.rotateSecret("w", 24))).toEqual({ secret, endpoint: null });
  });

  test("is kept when the connection drops after it", async () => {
    const { client } = await serverThat((_, response) => {
      response.write(`{"secret":"${secret}",`, () => response.socket.end());
    });
    expect((await valueOf(client.rotateSecret("w", 24))).secret).toBe(secret);
  });

  test.each(["", `{"secret":"${secret.slice(0, -1)}`, `{"previous_secret":"${secret}"}`])(
    "is not made up from %j",
    async (text) => {
      const { client } = await serverThat({ text });
      expect((await failureOf(client.rotateSecret("w", 24))).outcomeUnknown).toBe(true);
    },
  );
});
