import { readFileSync } from "node:fs";
import { PrismaBetterSqlite3 } from "@prisma/adapter-better-sqlite3";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import * as bindings from "@prisma/schema-engine-wasm/schema_engine_bg";
import { schemaFor } from "./prisma-schema.mjs";

// `prisma migrate` downloads a native engine. This is the same engine, as WebAssembly from npm.
const wasm = new URL("schema_engine_bg.wasm", import.meta.resolve("@prisma/schema-engine-wasm"));
const { instance } = await WebAssembly.instantiate(readFileSync(wasm), {
  "./schema_engine_bg.js": bindings,
});
bindings.__wbg_set_wasm(instance.exports);
instance.exports.__wbindgen_start();

/** The SQL that takes a database from one schema (null for an empty database) to another. */
export async function diffSchemas(dialect, from, to) {
  const target = (schema) => ({
    tag: "schemaDatamodel",
    files: [{ path: "schema.prisma", content: schemaFor(dialect, schema) }],
  });
  const engine = await bindings.SchemaEngine.new(
    { datamodels: undefined },
    () => {},
    // The engine wants a connection, though comparing two schemas reads no database.
    bindMigrationAwareSqlAdapterFactory(new PrismaBetterSqlite3({ url: ":memory:" })),
  );
  const { stdout, exitCode } = await engine.diff({
    from: target(from ?? 'datasource db {\n  provider = "sqlite"\n}'),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? null : `${stdout.trim()}\n`;
}
