import fc from "fast-check";
import { expect, test } from "vitest";
import { localPath } from "./paths";

test("the way back from sign-in keeps its path and query", () => {
  expect(localPath("/o/default/deliveries?state=exhausted")).toBe(
    "/o/default/deliveries?state=exhausted",
  );
});

test("no way back from sign-in leaves the console", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "%2f",
    "@",
    ":",
    "?",
    "https:",
    "javascript:",
    "blob:",
    "http://console.invalid",
    "other.example",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const target = new URL(localPath(pieces.join("")), "https://console.example/login");
      expect(target.origin).toBe("https://console.example");
    }),
    {
      seed: 1,
      numRuns: 5000,
      examples: [[["/.", "//", "other.example"]], [["blob:", "http://console.invalid", "/"]]],
    },
  );
});
