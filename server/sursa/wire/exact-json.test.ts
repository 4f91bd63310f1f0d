import fc from "fast-check";
import { expect, test } from "vitest";
import { digitsOf, parseExact, stringifyExact } from "./exact-json";

const seeded = { seed: 1, numRuns: 300 };
const numberText = fc.stringMatching(/^-?(0|[1-9]\d{0,30})(\.\d{1,25})?([eE][+-]?\d{1,3})?$/);

test("every number keeps its digits, and text that looks like one stays text", () => {
  fc.assert(
    fc.property(numberText, fc.string({ unit: "binary" }), (digits, text) => {
      const quoted = JSON.stringify(`${text}\\":${digits}`);
      const json = `{"a":${digits},"b":[${quoted},"${digits}",${digits}]}`;
      const parsed = parseExact(json);
      expect(stringifyExact(parsed)).toBe(json);
      expect(digitsOf(parsed.a)).toBe(digits);
      expect(digitsOf(parsed.b[1])).toBeUndefined();
    }),
    seeded,
  );
});

test("it accepts what JSON.parse accepts and nothing more, also when the text is cut", () => {
  fc.assert(
    fc.property(fc.json(), fc.nat(200), (json, length) => {
      const text = json.slice(0, length);
      const parsed = parseExact(text);
      if (parsed === undefined) expect(() => JSON.parse(text)).toThrow();
      else expect(JSON.parse(stringifyExact(parsed))).toEqual(JSON.parse(text));
    }),
    seeded,
  );
});

test("a string with millions of escapes is read", () => {
  const body = '"\n'.repeat(7_000_000);
  expect(parseExact(JSON.stringify([body]))?.[0] === body).toBe(true);
});
