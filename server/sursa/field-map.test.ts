import { writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../testing/temporary-folder";
import { parseFieldMap } from "./field-map";

test("a file saved with a byte order mark, CRLF and stray spaces equals a clean one", () => {
  const saved =
    '\uFEFF{\r\n "endpoint": { "url": " target " },\r\n "endpoint_status": { "active": "on" }\r\n}\r\n';
  const file = path.join(temporaryFolder(), "field map.json");
  writeFileSync(file, saved);
  expect(parseFieldMap(file)).toEqual({
    endpoint: { url: "target" },
    endpoint_status: { active: ["on"] },
  });
});

test.each([
  ["no-such-file.json", "file cannot be read (ENOENT)"],
  ["{endpoint:}", "not JSON"],
  ["[]", "expected an object"],
  ['{"webhook":{}}', 'unknown name "webhook"; the names are page, endpoint'],
  ['{"endpoint":{"target":"url"}}', 'endpoint: unknown name "target"; the names are id, url'],
  ['{"attempt":{"status_code":5}}', "attempt.status_code: expected a name"],
  ['{"query":{"cursor":" "}}', "query.cursor: the name is empty"],
  ['{"query":{"cursor":"?"}}', 'in place of the "?"'],
  ['{"delivery_status":{"pending":"x","exhausted":["X"]}}', "one word is given for two statuses"],
])("%s is refused with its cause", (text, cause) => {
  expect(() => parseFieldMap(text)).toThrow(cause);
});
