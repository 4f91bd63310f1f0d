import fc from "fast-check";
import { expect, test } from "vitest";
import { membersOf, rootOf } from "./json-outline";

function rebuild(text, node) {
  const opening = text[node.start];
  if (opening !== "{" && opening !== "[") return text.slice(node.start, node.end);
  const members = membersOf(text, node, Infinity).members.map(
    (member) => (member.key ? `${member.key}:` : "") + rebuild(text, member),
  );
  return opening + members.join(",") + text[node.end - 1];
}

test("the outline of any JSON, compact or indented, holds all of it and no more", () => {
  const property = fc.property(fc.jsonValue(), fc.constantFrom(0, 2), (value, indent) => {
    const text = JSON.stringify(value, null, indent);
    expect(rebuild(text, rootOf(text))).toBe(JSON.stringify(value));
  });
  fc.assert(property, { seed: 1 });
});

test("numbers and escapes stay as written", () => {
  const text = String.raw`{"a":[9007199254740993,1.10,1E+400],"b\\":"\u003c\"]"}`;
  expect(rebuild(text, rootOf(text))).toBe(text);
});

test("a long list is counted without being held", () => {
  const text = JSON.stringify(Array(100_000).fill(0));
  const { members, count } = membersOf(text, rootOf(text), 3);
  expect([members.length, count]).toEqual([3, 100_000]);
});
