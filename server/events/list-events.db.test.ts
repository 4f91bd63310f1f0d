import { expect, test } from "vitest";
import { sursaDelivery, sursaEndpoint, sursaEvent } from "@/server/mirror/testing/sursa-rows";
import { search } from "@/server/search/search";
import { listEvents, listEventsInput } from "./list-events";
import { mirrorScope } from "./testing/mirror-scope";

const list = async (scope, query) => (await listEvents(scope, listEventsInput.parse(query))).value;
const idsOf = (rows) => rows.map(({ id }) => id);
const withText = (n, text, fields?) => sursaEvent(n, { json: JSON.stringify({ text }), ...fields });

test.each([{}, { type: "card.*" }, { q: "same" }, { object: "c1", type: "card.*" }])(
  "paging by %j skips and doubles nothing, as events arrive and share seconds",
  async (filter) => {
    const { scope, seeEvents } = await mirrorScope();
    const make = (from, length) =>
      Array.from({ length }, (_, i) => from + i).map((n) =>
        withText(n, "same", { createdAt: Math.floor(n / 3) * 1000, type: `card.v${n % 2}` }),
      );
    await seeEvents(make(0, 80));
    const first = await list(scope, filter);
    await seeEvents(make(80, 20));
    const second = await list(scope, { ...filter, before: first.older });
    expect(idsOf([...first.rows, ...second.rows])).toEqual(idsOf(make(0, 80)).reverse());
    expect((await list(scope, { ...filter, after: second.newer })).rows).toEqual(first.rows);
  },
);

test("filters combine, and words are found whatever their case, accents or punctuation", async () => {
  const { context, scope, seeEvents } = await mirrorScope();
  await seeEvents([
    withText(1, "Atvaļinājuma\nkārtība: 100% paid"),
    withText(2, "Szabadság őszre", { type: "question.unanswered", objectId: "q1" }),
    withText(3, "Paid leave", { objectId: "c2", createdAt: 3500 }),
  ]);
  await (await mirrorScope(context, "other")).seeEvents([withText(9, "paid")]);

  for (const [query, numbers] of [
    [{ q: "KARTIBA atvalinajuma" }, [1]],
    [{ q: "szabadsag ŐSZ" }, [2]],
    [{ q: '"paid*' }, [3, 1]],
    [{ q: "paid OR szabadsag" }, []],
    [{ q: "100%" }, [1]],
    [{ q: "%'\\" }, []],
    [{ q: "paid", object: "c2" }, [3]],
    [{ q: "paid", type: "question.*" }, []],
    [{ q: "paid", to: "1970-01-01T00:00:03.200Z" }, [1]],
    [{ type: " Question.*, nothing" }, [2]],
    [{ type: "card.%" }, []],
    [{ type: "card.updated", from: "1970-01-01T00:00:02Z" }, [3]],
  ]) {
    const found = idsOf((await list(scope, query)).rows);
    expect(found, JSON.stringify(query)).toEqual(numbers.map((n) => `evt_${n}`));
  }
});

test("a payload with more words than the index holds is stored, and found by its first", async () => {
  const { scope, seeEvents } = await mirrorScope();
  const words = Array.from({ length: 150_000 }, (_, n) => `vārds${n}`).join(" ");
  await seeEvents([withText(1, `\0 ${words}`)]);
  expect(idsOf((await list(scope, { q: "vards77" })).rows)).toEqual(["evt_1"]);
});

test("a search finds ids as people paste them, in its own organization alone", async () => {
  const { context, scope, see, seeEvents } = await mirrorScope();
  const [{ after }] = (await see({ kind: "endpoints", endpoints: [sursaEndpoint("a")] })).value;
  const deliveries = [sursaDelivery(1, { id: "9007199254740993" }), sursaDelivery(2)];
  await see({ kind: "deliveries", endpointId: after.id, deliveries });
  await seeEvents([withText(1, "The holiday policy")]);
  const find = async (q, where = scope) => (await search(where, { q })).value;

  expect(idsOf((await find('"EVT_1",')).events)).toEqual(["evt_1"]);
  expect(idsOf((await find("X-KB-Delivery: 9007199254740993")).deliveries)).toEqual([
    "9007199254740993",
  ]);
  expect((await find("why is card c1 out of date?")).objects).toMatchObject([{ objectId: "c1" }]);
  expect((await find("holi")).mentions).toMatchObject([{ excerpt: "The holiday policy" }]);
  expect(await find("evt_2")).toMatchObject({
    unknownEventId: "evt_2",
    deliveries: [{ id: "d2" }],
  });

  const other = (await mirrorScope(context, "other")).scope;
  for (const q of ["evt_1", "9007199254740993", "c1", "holiday"]) {
    expect(await find(q, other)).toMatchObject({
      events: [],
      deliveries: [],
      objects: [],
      mentions: [],
    });
  }
});
