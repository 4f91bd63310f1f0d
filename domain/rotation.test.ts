import { expect, test } from "vitest";
import { parseOverlapHours, rotationWarning } from "./rotation";

test.each([
  ["0", 0],
  ["24", 24],
  [" 168 ", 168],
  ["48h", 48],
  ["1 Hour", 1],
])("%j is an overlap of %i hours", (typed, hours) => {
  expect(parseOverlapHours(typed)).toBe(hours);
});

// An empty field must not be taken for 0, which would stop the secret at once.
test.each(["", " ", "169", "-1", "1.5", "1,5", "1e2", "0x10", "2 days"])(
  "%j is no overlap",
  (typed) => {
    expect(parseOverlapHours(typed)).toBeNull();
  },
);

test("a warning names the secrets that would stop", () => {
  expect(rotationWarning(0, true)).toMatch(/current and previous secrets stop at once/);
  expect(rotationWarning(0, false)).toMatch(/current secret stops at once/);
  expect(rotationWarning(24, true)).toMatch(/previous secret stops at once/);
});
