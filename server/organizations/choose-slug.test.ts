import fc from "fast-check";
import { expect, test } from "vitest";
import { chooseSlug } from "./choose-slug";

test("any name gives a slug that needs no escaping, and is neither taken nor the environment's", () => {
  const name = fc.oneof(
    fc.string({ unit: "grapheme" }),
    fc.constantFrom("Default", "sandbox", "Acme"),
  );
  fc.assert(
    fc.property(fc.array(name), (names) => {
      const taken = [];
      for (const name of names) {
        const slug = chooseSlug({ name, label: "staging" }, taken);
        expect(slug).toMatch(/^[a-z0-9]+(-[a-z0-9]+)*$/);
        expect(["default", "sandbox", ...taken]).not.toContain(slug);
        taken.push(slug);
      }
    }),
    { seed: 1 },
  );
});
