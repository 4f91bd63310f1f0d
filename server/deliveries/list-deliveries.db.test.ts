import fc from "fast-check";
import { expect, test } from "vitest";
import { HOUR } from "@/domain/time";
import { readCharts } from "@/server/charts/read-charts";
import { seekBatches } from "@/server/lists/keyset";
import { attempt, sursaDelivery } from "@/server/mirror/testing/sursa-rows";
import { NOW, recordHistory, sightings } from "@/server/rollups/testing/histories";
import { testContext } from "@/server/testing/test-context";
import { listDeliveries, listDeliveriesInput } from "./list-deliveries";
import { countDeliveries, searchDeliveries } from "./search-deliveries";

const iso = (at) => new Date(at).toISOString();
const list = async (scope, query) =>
  (await listDeliveries(scope, listDeliveriesInput.parse(query))).value;
const idsOf = (page) => page.rows.map((row) => row.id);

const filters = fc
  .record(
    {
      endpointId: fc.constantFrom("a", "b"),
      state: fc.constantFrom(
        "delivered",
        "retrying",
        "waiting",
        "exhausted",
        "recovered",
        "unknown",
      ),
      type: fc.constantFrom("card.*", "card.updated", "*", "%"),
      code: fc.constantFrom("2xx", "5xx", "503", "none"),
      attempt: fc.constantFrom("any", "succeeded", "failed", "503", "none"),
      from: fc.constant(iso(NOW - 30.5 * HOUR)),
      to: fc.constant(iso(NOW - 2.5 * HOUR)),
    },
    { requiredKeys: [] },
  )
  .chain((filter) =>
    fc
      .subarray(Object.entries(filter), { maxLength: Math.min(3, Object.keys(filter).length) })
      .map(Object.fromEntries),
  );

const codePatterns = {
  any: /./,
  succeeded: /^2/,
  failed: /^[^2]/,
  "2xx": /^2/,
  "5xx": /^5/,
  503: /^503/,
  none: /null/,
};
const typePatterns = {
  "card.*": /^card\./,
  "card.updated": /^card\.updated$/,
  "*": /./,
  "%": /^%$/,
};

/** The filter, applied to each row in turn. */
function expectedIds(rows, { endpointId, state, type, code, attempt, from, to }) {
  const inPeriod = (at) => (!from || at >= Date.parse(from)) && (!to || at < Date.parse(to));
  const timesOf = (row) =>
    attempt
      ? row.attempts
          .filter((own) => codePatterns[attempt].test(own.statusCode))
          .map((own) => own.startedAt)
      : [row.createdAt];
  return rows
    .filter((row) => !endpointId || row.endpoint.sursaId === endpointId)
    .filter((row) => !state || row.state === state)
    .filter((row) => !type || typePatterns[type].test(row.eventType ?? ""))
    .filter((row) => !code || (row.attemptCount > 0 && codePatterns[code].test(row.lastCode)))
    .map((row) => ({ id: row.id, at: Math.max(...timesOf(row).filter(inPeriod)) }))
    .filter(({ at }) => at > -Infinity)
    .sort((a, b) => b.at - a.at || b.id - a.id)
    .map(({ id }) => id);
}

test("any mix of filters gives the matching rows once each, in either order", async () => {
  const context = await testContext();
  await fc.assert(
    fc.asyncProperty(
      sightings,
      fc.array(filters, { minLength: 8, maxLength: 8 }),
      async (seen, some) => {
        const { scope } = await recordHistory(context, seen);
        const rows = await scope.db.delivery.findMany({
          where: { organizationId: scope.organization.id },
          include: { attempts: true, endpoint: true },
        });
        for (const [index, filter] of some.entries()) {
          const order = index % 2 ? "asc" : "desc";
          const ids = [];
          const seek = (await searchDeliveries(scope, filter)).value;
          for await (const batch of seekBatches(seek, order, 4))
            ids.push(...batch.map(({ id }) => id));
          expect(order === "asc" ? ids.toReversed() : ids).toEqual(expectedIds(rows, filter));
          expect((await countDeliveries(scope, filter, 5)).value).toBe(Math.min(5, ids.length));
        }
      },
    ),
    { seed: 4, numRuns: 10 },
  );
});

test("a bar leads to the deliveries whose attempts it counted, whenever they were queued", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const hour = NOW - 2.5 * HOUR;
  const attempts = [attempt(hour, 503), attempt(hour + 1, 500), attempt(hour + HOUR, 204)];
  await see({
    deliveries: [
      sursaDelivery(1, { createdAt: hour - 9 * HOUR, attempts }),
      sursaDelivery(2, { createdAt: hour + 5, attempts: [attempt(hour + HOUR + 1, 500)] }),
    ],
  });
  const { start, end, failed } = (await readCharts(scope, { range: "24h" })).value.intervals.at(-3);
  expect(failed).toBe(2);
  expect(idsOf(await list(scope, { attempt: "failed", from: iso(start), to: iso(end) }))).toEqual([
    "d1",
  ]);
});

test("a bar narrowed to a common type fills its page, however many other attempts come first", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const made = (n) =>
    sursaDelivery(n, {
      eventType: n < 700 ? "card.updated" : "card.archived",
      attempts: [attempt(NOW + n, 204)],
    });
  await see({ deliveries: Array.from({ length: 800 }, (_, n) => made(n)) });
  const page = await list(scope, { attempt: "succeeded", type: "card.updated" });
  expect(idsOf(page)).toEqual(Array.from({ length: 50 }, (_, i) => `d${699 - i}`));
  expect(page.older).not.toBeNull();
});

test("rows that arrive between two pages, or share a time, are neither skipped nor doubled", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const made = (from, length) =>
    Array.from({ length }, (_, i) =>
      sursaDelivery(from + i, {
        createdAt: Math.floor((from + i) / 3) * 1000,
        eventType: `card.${i % 4}`,
      }),
    );
  await see({ deliveries: made(0, 90) });
  const first = await list(scope, { type: "card.*" });
  await see({ deliveries: made(90, 20) });
  const second = await list(scope, { type: "card.*", before: first.older });

  expect([...idsOf(first), ...idsOf(second)]).toEqual(
    made(0, 90)
      .map(({ id }) => id)
      .reverse(),
  );
  expect(idsOf(await list(scope, { type: "card.*", after: second.newer }))).toEqual(idsOf(first));
});

test("more kinds than one statement can merge are still in order", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const deliveries = Array.from({ length: 450 }, (_, n) =>
    sursaDelivery(n, { eventType: `card.${(n * 7) % 450}` }),
  );
  await see({ deliveries });
  expect(idsOf(await list(scope, { state: "waiting" }))).toEqual(
    deliveries
      .slice(-50)
      .map(({ id }) => id)
      .reverse(),
  );
  const codes = [500, 501, 502, 503];
  await see({
    deliveries: deliveries.map((row, n) => ({ ...row, attempts: [attempt(n, codes[n % 4])] })),
  });
  expect((await list(scope, { state: "retrying", attempt: "failed" })).rows[0].id).toBe("d449");
});

test("the day on which Riga's clocks go back has 25 hours", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const midnight = Date.parse("2026-10-25T00:00:00+03:00");
  const times = [midnight - 1, midnight, midnight + 25 * HOUR - 1, midnight + 25 * HOUR];
  await see({ deliveries: times.map((createdAt, n) => sursaDelivery(n, { createdAt })) });
  const day = { from: "2026-10-25", to: "2026-10-25", tz: "Europe/Riga" };
  expect(idsOf(await list(scope, day))).toEqual(["d2", "d1"]);
});

test("filters with spaces or capitals give what clean ones do, and % or a quote is only itself", async () => {
  const { scope, see } = await recordHistory(await testContext());
  await see({
    deliveries: [
      sursaDelivery(1, { attempts: [attempt(NOW, 503)] }),
      sursaDelivery(2, { eventType: `100%'"` }),
    ],
  });
  const typed = { endpointId: " a\n", state: "Retrying ", type: " Card.Updated", code: "5XX " };
  expect(idsOf(await list(scope, { ...typed, from: "1970-01-01T02:00:00 02:00" }))).toEqual(["d1"]);
  expect(idsOf(await list(scope, { type: `100%'"` }))).toEqual(["d2"]);
  for (const type of ["%", "card._pdated", "' OR ''='"])
    expect(idsOf(await list(scope, { type }))).toEqual([]);
});

test("another organization's endpoint is not found, and its deliveries are not listed", async () => {
  const context = await testContext();
  const theirs = await recordHistory(context);
  await theirs.see({ deliveries: [sursaDelivery(1, { attempts: [attempt(NOW, 503)] })] });
  const { scope } = await recordHistory(context);
  for (const query of [{}, { state: "retrying" }, { attempt: "any" }, { endpointId: "a" }]) {
    expect(idsOf(await list(scope, query))).toEqual([]);
  }
  expect((await listDeliveries(scope, { endpointId: "c" })).failure.kind).toBe("not-found");
});

test("whatever a URL holds, it is refused in words or answered", async () => {
  const { scope, see } = await recordHistory(await testContext());
  await see({ deliveries: [sursaDelivery(1, { attempts: [attempt(NOW, 503)] })] });
  const odd = [
    "2026-02-30",
    "0000-01-01",
    "9999-12-31",
    "9999d",
    "9999999999999999.9_999999999",
    "-1_0",
    "1_",
    "+02:00",
    "-00:30",
    "Mars/Olympus",
    "\0",
    "\ud800",
    "*",
    "any",
  ];
  const keys = Object.keys(listDeliveriesInput.shape);
  const queries = keys.flatMap((key) => odd.map((value) => ({ from: "1970-01-01", [key]: value })));
  for (const query of queries) {
    const parsed = listDeliveriesInput.safeParse(query);
    if (parsed.success) await listDeliveries(scope, parsed.data);
    else expect(parsed.error.issues[0].message).toMatch(/^[^]+\.$/);
  }
  expect(listDeliveriesInput.safeParse({ from: "2026-02-30" }).error.issues[0].message).toContain(
    "“2026-02-30” is not a day",
  );
});
