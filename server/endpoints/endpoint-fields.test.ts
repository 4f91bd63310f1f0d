import fc from "fast-check";
import { expect, test } from "vitest";
import { endpointFields } from "./endpoint-fields";

const { url, eventTypes } = endpointFields.shape;
const faultOf = (schema, input) => schema.safeParse(input).error?.issues[0].message;

test.each([
  " https://hooks.example.com/Sursa\n",
  "HTTPS://Hooks.Example.COM/Sursa",
  "\u00a0https://hooks.example.com:443/Sursa\r\n",
])("%j is the same as the clean URL", (typed) =>
  expect(url.parse(typed)).toBe("https://hooks.example.com/Sursa"),
);

test.each([
  ["", /Enter the receiver/],
  ["http://hooks.example.com", /only to https/],
  ["http://127.0.0.1.example.com", /only to https/],
  ["ftp://hooks.example.com", /whole URL/],
  ["https:hooks.example.com", /whole URL/],
  ["https://", /whole URL/],
  ["https://hooks.example.com/a b", /no spaces/],
  ["https://hooks.example.com/\0", /not text/],
])("%j is refused with its cause", (typed, cause) => {
  expect(faultOf(url, typed)).toMatch(cause);
});

test("event types are the same however they are separated, quoted or capitalized", () => {
  const types = ["card.*", "question.unanswered", "collection.updated"];
  const separator = fc.constantFrom(",", ", ", " ", "\n", "\r\n", ";", "\t", '", "');
  fc.assert(
    fc.property(separator, fc.boolean(), fc.boolean(), (between, shout, asList) => {
      const text = asList ? `["${types.join(between)}"]` : types.join(between);
      expect(
        eventTypes.parse({ picked: ["card.*"], typed: shout ? text.toUpperCase() : text }),
      ).toEqual(types);
    }),
    { seed: 1 },
  );
});

test("a ticked type is kept as Sursa has it, and a typed one must look like a type", () => {
  expect(eventTypes.parse({ picked: ["Odd Type!"], typed: "" })).toEqual(["Odd Type!"]);
  expect(faultOf(eventTypes, { picked: [], typed: "card.*.x" })).toMatch(/“card\.\*\.x” is not/);
});
