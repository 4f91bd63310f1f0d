import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { importEvents } from "./import-events.ts";
import { eventJson, memoryStore } from "./testing/fixtures.ts";

const byteByByte = (bytes) => Readable.from([...bytes].map((byte) => Buffer.of(byte)));
const older =
  '{"id":"evt_0","type":"card.published","created_at":"2026-10-04T10:00:00Z","x":"\u2028"}';

test("an export saved on Windows goes in unchanged, oldest first, each event once", async () => {
  const store = memoryStore();
  const ndjson = byteByByte(Buffer.from(`\ufeff${eventJson}\r\n\r\n${eventJson}\r\n${older}`));
  expect(await importEvents({ ndjson, store })).toEqual({ read: 3, stored: 2, unreadable: [] });
  expect([...store.events.values()].map((event) => event.json)).toEqual([older, eventJson]);
});

test("a line that is no event is reported by number, and the rest go in", async () => {
  const ndjson = byteByByte(Buffer.from(`{"id":99812,"status":"pending"}\n${older}\n{"id":"ev`));
  const report = await importEvents({ ndjson, store: memoryStore() });
  expect([report.stored, report.unreadable.map(({ line }) => line)]).toEqual([1, [1, 3]]);
});

test("a file that is not UTF-8 is refused, not stored garbled", async () => {
  const store = memoryStore();
  const ndjson = byteByByte(Buffer.from('{"id":"evt_1","type":"é"}', "latin1"));
  await expect(importEvents({ ndjson, store })).rejects.toThrow(/utf-8/i);
  expect(store.events.size).toBe(0);
});
