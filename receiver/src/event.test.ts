import fc from "fast-check";
import { expect, test } from "vitest";
import { isOutdated, parseEvent } from "./event.ts";
import { compactJson, splitMembers, toOneLine } from "./json-text.ts";

test("ids that come as numbers above 2^53 keep their digits", () => {
  const json =
    '{"data":{"id":1},"id":9007199254740993,"object":{"type":"card","id":9007199254740995}}';
  expect(parseEvent(json).event).toMatchObject({
    id: "9007199254740993",
    object: { type: "card", id: "9007199254740995" },
    json,
  });
});

test("cutting, compacting and joining JSON text agree with JSON.stringify", () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[],: \n\u2028ā') });
  const members = fc.dictionary(awkward, fc.oneof(awkward, fc.jsonValue()));
  const property = fc.property(members, (object) => {
    const pretty = JSON.stringify(object, null, 2);
    expect(compactJson(pretty)).toBe(JSON.stringify(object));
    expect(compactJson(toOneLine(pretty))).toBe(JSON.stringify(object));
    expect(toOneLine(pretty)).not.toContain("\n");
    const written = Object.entries(object).map(([name, value]) => [name, JSON.stringify(value)]);
    expect([...splitMembers(pretty)].map(([name, text]) => [name, compactJson(text)])).toEqual(
      written,
    );
    expect([...splitMembers(JSON.stringify(Object.values(object))).values()]).toEqual(
      written.map(([, text]) => text),
    );
  });
  fc.assert(property, { seed: 1 });
});

const at = (time, sequence = null) => ({ createdAt: `2026-10-05T${time}`, sequence });

test.each([
  ["an earlier time", at("09:59:59Z"), at("10:00:00Z"), true],
  ["an earlier time written in another zone", at("12:00:00+03:00"), at("10:00:00Z"), true],
  ["a later time with a lower sequence", at("10:00:01Z", 1), at("10:00:00Z", 9), false],
  ["the same time with a lower sequence", at("10:00:00Z", 1), at("10:00:00Z", 2), true],
  ["the same time with no sequence", at("10:00:00Z"), at("10:00:00Z", 2), false],
  ["an object with no known state", at("10:00:00Z"), undefined, false],
])("whether an event is outdated: %s", (_, event, known, expected) => {
  expect(isOutdated(event, known)).toBe(expected);
});
