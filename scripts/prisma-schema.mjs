import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { root } from "./run.mjs";

export const dialects = ["sqlite", "postgresql"];

/** The files of prisma/schema/ as one text, written for SQLite. */
export function readSchema() {
  const folder = path.join(root, "prisma/schema");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".prisma"))
    .sort()
    .map((name) => readFileSync(path.join(folder, name), "utf8"))
    .join("\n");
}

export function schemaFor(dialect, schema) {
  return schema.replace(/provider\s*=\s*"sqlite"/, `provider = "${dialect}"`);
}
