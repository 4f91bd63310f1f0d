// npm run migration            rewrites the first migration from the schema
// npm run migration -- NAME    adds a migration for what changed since the snapshot
// Hand-written migrations sit in the same folders, and neither form touches them.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { diffSchemas } from "./diff-schemas.mjs";
import { dialects, readSchema } from "./prisma-schema.mjs";
import { root } from "./run.mjs";

const header = "-- Written by `npm run migration`.\n\n";
const first = "0001-schema.sql";
const folder = path.join(root, "prisma/migrations");
const snapshot = path.join(folder, "snapshot.prisma");

function fail(message) {
  console.error(message);
  process.exit(1);
}

const existing = dialects.flatMap((dialect) => {
  mkdirSync(path.join(folder, dialect), { recursive: true });
  return readdirSync(path.join(folder, dialect)).map((name) => ({
    name,
    sql: readFileSync(path.join(folder, dialect, name), "utf8"),
  }));
});

function planRewrite() {
  const later = existing.find(({ name, sql }) => name !== first && sql.startsWith(header));
  if (later) fail(`${later.name} builds on ${first}. Add to them: npm run migration -- NAME`);
  return { file: first, from: null };
}

function planNext(name) {
  if (!/^[a-z][a-z0-9-]*$/.test(name)) fail("Name the migration like this: add-alert-channels");
  const number = Math.max(...existing.map(({ name }) => parseInt(name))) + 1;
  return {
    file: `${String(number).padStart(4, "0")}-${name}.sql`,
    from: readFileSync(snapshot, "utf8"),
  };
}

const { file, from } = process.argv[2] ? planNext(process.argv[2]) : planRewrite();
const schema = readSchema();
const changes = [];
for (const dialect of dialects) {
  changes.push({ dialect, sql: await diffSchemas(dialect, from, schema) });
}
if (changes.every(({ sql }) => sql === null)) fail("The schema has not changed.");

for (const { dialect, sql } of changes) {
  writeFileSync(path.join(folder, dialect, file), header + (sql ?? ""));
  console.log(`Wrote prisma/migrations/${dialect}/${file}`);
}
writeFileSync(snapshot, schema);
