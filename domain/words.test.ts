import fc from "fast-check";
import { expect, test } from "vitest";
import { wordsOf } from "./words";

test.each([
  ["Atvaļinājuma  KĀRTĪBA", ["atvalinajuma", "kartiba"]],
  ["Őszi".normalize("NFD"), ["oszi"]],
  ["Straße, Łódź", ["strasse", "lodz"]],
  ["“soft\u00adhyphen”\u00a0ＡＢ", ["softhyphen", "ab"]],
  ["100% o'brien_x*", ["100", "o", "brien", "x"]],
  ["休暇policy", ["休", "暇", "policy"]],
])("the words of %s", (text, words) => {
  expect(wordsOf(text)).toEqual(words);
});

test("no text gives a word that means something to a query language", () => {
  const isPlain = (text) => wordsOf(text).every((word) => /^[\p{L}\p{N}]+$/u.test(word));
  fc.assert(fc.property(fc.string({ unit: "binary" }), isPlain), { seed: 1 });
});
