import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { expect, test } from "vitest";
import { attempt, sursaDelivery } from "@/server/mirror/testing/sursa-rows";
import { NOW, recordHistory } from "@/server/rollups/testing/histories";
import { testContext } from "@/server/testing/test-context";
import { exportDeliveries } from "./export-deliveries";
import { formats } from "./formats";
import { streamExport } from "./stream-export";

const bytesOf = async (stream) => Buffer.from(await new Response(stream).arrayBuffer());
const lastEntry = ({ db }) => db.auditEntry.findFirst({ orderBy: { id: "desc" } });
const numbers = (batches) => ({
  name: "numbers",
  audit: { action: "export.deliveries", target: "Numbers" },
  columns: { n: (n) => n },
  batches,
});

test("both formats hold every match, with accents and long ids intact, and are audited", async () => {
  const { scope, see } = await recordHistory(await testContext());
  const failed = (n, fields) =>
    sursaDelivery(n, { attempts: [{ ...attempt(NOW, null), error: 'Rīga, "Győr"\n' }], ...fields });
  const many = Array.from({ length: 600 }, (_, n) => failed(n));
  await see({ deliveries: [...many, failed(600, { id: "9007199254740993" }), sursaDelivery(601)] });
  const file = async (format) =>
    bytesOf(
      await streamExport(scope, (await exportDeliveries(scope, { code: "none" })).value, format),
    );

  const csv = await file("csv");
  expect([...csv.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  const lines = (await file("ndjson")).toString().trimEnd().split("\n");
  for (const rows of [
    parse(csv, { bom: true, columns: true }),
    lines.map((line) => JSON.parse(line)),
  ]) {
    expect(rows.map((row) => row.delivery_id)).toEqual([
      "9007199254740993",
      ...many.map(({ id }) => id).reverse(),
    ]);
    expect(rows[0]).toMatchObject({
      endpoint_id: "a",
      last_error: 'Rīga, "Győr"\n',
      last_attempt_at: "2026-10-26T09:30:00.000Z",
    });
  }
  expect(await lastEntry(scope)).toMatchObject({
    action: "export.deliveries",
    outcome: "done",
    detail: "601 rows as NDJSON; code=none",
  });
});

test("no cell becomes a formula, and every cell keeps its text", () => {
  const text = fc.string({ unit: fc.constantFrom(...'=+-@\t\r\n ,;"ā1＝'), minLength: 1 });
  fc.assert(
    fc.property(text, (cell) => {
      const csv = formats.csv.lines({ columns: { a: () => "a", b: (row) => row } }, [cell]);
      const [[, read]] = parse(csv);
      expect(read.trimStart()).not.toMatch(/^[=+\-@＝]/);
      expect([cell, `'${cell}`]).toContain(read);
    }),
    { seed: 4, numRuns: 500 },
  );
});

test("rows are read no faster than they are taken, and a download that stops is audited as such", async () => {
  const { scope } = await recordHistory(await testContext());
  let made = 0;
  async function* endless() {
    for (;;) yield [++made];
  }
  const reader = (await streamExport(scope, numbers(endless()), "csv")).getReader();
  for (let taken = 0; taken < 5; taken++) await reader.read();
  await reader.cancel();
  expect(made).toBeLessThan(7);
  expect(await lastEntry(scope)).toMatchObject({
    outcome: "unknown",
    detail: `Stopped after ${made} rows as CSV`,
  });
});

test("a failure halfway breaks the download, so a part cannot pass for the whole", async () => {
  const { scope } = await recordHistory(await testContext());
  async function* failing() {
    yield [1];
    throw new Error("The database is gone.");
  }
  await expect(bytesOf(await streamExport(scope, numbers(failing()), "ndjson"))).rejects.toThrow(
    "The database is gone.",
  );
});
