import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished } from "vitest";

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), "sursa-console-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
