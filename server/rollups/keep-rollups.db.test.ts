import fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, HOUR } from "@/domain/time";
import { readCharts } from "@/server/charts/read-charts";
import { readSparklines } from "@/server/charts/read-sparklines";
import { testContext } from "@/server/testing/test-context";
import { expectRollupsToMatchRows } from "./testing/expect-rollups";
import { NOW, recordHistory, sightings } from "./testing/histories";

const within = (at, { start, end }) => at >= start && at < end;
const isOk = ({ statusCode }) => statusCode >= 200 && statusCode < 300;

function expectFigures(figures, attempts) {
  expect(figures.succeeded).toBe(attempts.filter(isOk).length);
  expect(figures.failed).toBe(attempts.length - figures.succeeded);
  const times = attempts.flatMap((attempt) => attempt.durationMs ?? []).sort((a, b) => a - b);
  for (const [name, share] of [
    ["p50", 0.5],
    ["p95", 0.95],
  ]) {
    const exact = times[Math.ceil(share * times.length) - 1];
    if (exact === undefined) expect(figures[name]).toBeNull();
    else expect(Math.abs(figures[name] / exact - 1)).toBeLessThan(0.1);
  }
}

async function expectChartsToMatchRows(scope, endpoint) {
  const where = { organizationId: scope.organization.id, endpointId: endpoint?.id };
  const attempts = await scope.db.attempt.findMany({ where });
  const deliveries = await scope.db.delivery.findMany({ where });
  for (const range of ["24h", "7d", "30d"]) {
    const { value } = await readCharts(scope, { range, endpointId: endpoint?.sursaId });
    for (const interval of value.intervals) {
      expectFigures(
        interval,
        attempts.filter(({ startedAt }) => within(startedAt, interval)),
      );
      const waiting = deliveries.filter(
        ({ createdAt, state, lastAttemptAt }) =>
          createdAt < interval.end &&
          (["waiting", "retrying"].includes(state) || lastAttemptAt >= interval.end),
      );
      expect(interval.backlog).toBe(waiting.length);
    }
    const inRange = attempts.filter(({ startedAt }) => startedAt >= value.from);
    expectFigures(value.whole, inRange);
    expect(value.codes.flatMap(({ code, count }) => Array(count).fill(code)).sort()).toEqual(
      inRange.map(({ statusCode }) => statusCode).sort(),
    );
  }
}

test("rollups and charts equal the rows, under repeated and out-of-order sightings", async () => {
  const context = await testContext();
  await fc.assert(
    fc.asyncProperty(sightings, async (seen) => {
      const { scope, endpoints } = await recordHistory(context, seen);
      await expectRollupsToMatchRows(scope);
      for (const endpoint of [undefined, ...endpoints])
        await expectChartsToMatchRows(scope, endpoint);

      const lines = await readSparklines(scope);
      for (const { id, sursaId } of endpoints) {
        const attempts = await scope.db.attempt.findMany({ where: { endpointId: id } });
        const hourly = (rows) =>
          Array.from({ length: 24 }, (_, hour) => {
            const start = NOW - (NOW % HOUR) - DAY + (hour + 1) * HOUR;
            return rows.filter((row) => within(row.startedAt, { start, end: start + HOUR })).length;
          });
        expect(
          lines.find((line) => line.id === sursaId) ?? {
            succeeded: hourly([]),
            failed: hourly([]),
          },
        ).toMatchObject({
          succeeded: hourly(attempts.filter(isOk)),
          failed: hourly(attempts.filter((attempt) => !isOk(attempt))),
        });
      }
    }),
    { seed: 4, numRuns: 10 },
  );
});
