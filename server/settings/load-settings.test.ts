import { mkdirSync, statSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../testing/temporary-folder";
import { loadSettings } from "./load-settings";

const modeOf = (file) => statSync(file).mode & 0o777;

test("the secret is made once, and only its owner can read it", () => {
  const DATA_DIR = path.join(temporaryFolder(), "new/data");

  const { consoleSecret } = loadSettings({ DATA_DIR });

  expect(loadSettings({ DATA_DIR }).consoleSecret).toBe(consoleSecret);
  expect(loadSettings({ DATA_DIR: temporaryFolder() }).consoleSecret).not.toBe(consoleSecret);
  expect(modeOf(DATA_DIR)).toBe(0o700);
  expect(modeOf(path.join(DATA_DIR, "console-secret"))).toBe(0o600);
});

test("a data folder that others could read is closed to them", () => {
  const DATA_DIR = path.join(temporaryFolder(), "data");
  mkdirSync(DATA_DIR, { mode: 0o755 });

  loadSettings({ DATA_DIR });

  expect(modeOf(DATA_DIR)).toBe(0o700);
});

test("a data folder that cannot be made is refused by name", () => {
  const file = path.join(temporaryFolder(), "file");
  writeFileSync(file, "");

  expect(() => loadSettings({ DATA_DIR: path.join(file, "data") })).toThrow("Cannot use DATA_DIR");
});
