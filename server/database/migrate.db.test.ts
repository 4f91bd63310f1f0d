import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { diffSchemas } from "@/scripts/diff-schemas.mjs";
import { dialects, readSchema } from "@/scripts/prisma-schema.mjs";
import { readAllRows } from "../backup/testing/read-all-rows";
import { seekPage } from "../lists/keyset";
import { findByWords } from "../search/find-by-words";
import { consoleOnSandbox } from "../sync/testing/console-on-sandbox";
import { syncUntilSettled } from "../sync/testing/sync-until-settled";
import { emptyDatabase } from "../testing/empty-database";
import { dialectOf } from "./dialect";
import { migrate, readMigrations } from "./migrate";
import { connectRaw } from "./raw-connection";

async function select(url, sql) {
  const connection = await connectRaw(url, "exclusive");
  return connection.select(sql).finally(connection.close);
}

const structureQueries = {
  sqlite: `
    SELECT t.name AS "table", json_array(c.name, c.type, c."notnull", c.dflt_value, c.pk) AS fact
      FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
    UNION ALL SELECT t.name, json_array(k."from", k."table", k."to", k.on_delete)
      FROM sqlite_schema t, pragma_foreign_key_list(t.name) k WHERE t.type = 'table'
    UNION ALL SELECT tbl_name, sql FROM sqlite_schema WHERE type = 'index' AND sql NOT NULL`,
  postgresql: `
    SELECT table_name::text AS "table",
        concat_ws(' ', column_name, udt_name, is_nullable, column_default) AS fact
      FROM information_schema.columns WHERE table_schema = 'public'
    UNION ALL SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT relname, pg_get_constraintdef(k.oid)
      FROM pg_constraint k JOIN pg_class t ON t.oid = conrelid WHERE contype = 'f'
    UNION ALL SELECT typname, enumlabel FROM pg_enum JOIN pg_type t ON t.oid = enumtypid`,
};

async function structureOf(url) {
  const tables = {};
  for (const { table, fact } of await select(url, structureQueries[dialectOf(url)])) {
    tables[table] = [...(tables[table] ?? []), fact].sort();
  }
  return tables;
}

test("the migrations build the tables that the schema describes", async () => {
  const [migrated, fresh] = [await emptyDatabase(), await emptyDatabase()];

  await migrate(migrated);
  const sql = await diffSchemas(dialectOf(fresh), null, readSchema());
  await migrate(fresh, [{ name: "schema", sql }]);

  const expected = await structureOf(fresh);
  expect(expected).toHaveProperty("Delivery");
  // A hand-written migration may add tables of its own.
  expect(await structureOf(migrated)).toMatchObject(expected);
});

test.each(dialects)("the schema has no change that the %s migrations lack", async (dialect) => {
  const snapshot = readFileSync("prisma/migrations/snapshot.prisma", "utf8");

  expect(await diffSchemas(dialect, snapshot, readSchema()), "npm run migration").toBeNull();
});

test("both databases have the same migrations", () => {
  expect(readdirSync("prisma/migrations/postgresql")).toEqual(
    readdirSync("prisma/migrations/sqlite"),
  );
});

test("consoles that start together migrate once", async () => {
  const url = await emptyDatabase();
  const migrations = [{ name: "1", sql: "CREATE TABLE a (n INTEGER); INSERT INTO a VALUES (1)" }];

  const ran = await Promise.all([1, 2, 3].map(() => migrate(url, migrations)));

  expect(ran.flat()).toEqual(["1"]);
  expect(await select(url, "SELECT n FROM a")).toEqual([{ n: 1 }]);
});

test("a migration that rebuilds a table keeps its child rows", async () => {
  const url = await emptyDatabase();
  const schema = (note) => `
    datasource db {
      provider = "sqlite"
    }
    model Parent {
      id       Int @id
      note     ${note}
      children Child[]
    }
    model Child {
      id       Int @id
      parentId Int
      parent   Parent @relation(fields: [parentId], references: [id], onDelete: Cascade)
    }`;
  const diff = (from, to) => diffSchemas(dialectOf(url), from, to);
  const before = [
    { name: "1", sql: await diff(null, schema("String?")) },
    { name: "2", sql: `INSERT INTO "Parent" VALUES (1, 'x'); INSERT INTO "Child" VALUES (7, 1)` },
  ];
  await migrate(url, before);

  await migrate(url, [
    ...before,
    { name: "3", sql: await diff(schema("String?"), schema("String")) },
  ]);

  expect(await select(url, `SELECT id FROM "Child"`)).toEqual([{ id: 7 }]);
});

test("a migration that rebuilds the tables of the mirror keeps their rows and the text index", async () => {
  const { context, organization, addEndpoint, publish, fastForward } = await consoleOnSandbox();
  await addEndpoint();
  const { id } = await publish("card.verified");
  await fastForward(0);
  await syncUntilSettled(context, organization);
  const before = await readAllRows(context.db);
  const url = context.settings.databaseUrl;
  // SQLite can give a column a default only by copying its table.
  const changed = readSchema().replace(
    /^model (Organization|Event|Delivery) \{[^]*?createdAt +Float/gm,
    "$& @default(0)",
  );
  const sql = await diffSchemas(dialectOf(url), readSchema(), changed);
  expect(sql).toMatch(/(DROP|ALTER) TABLE "Event"/);

  await migrate(url, [...readMigrations(dialectOf(url)), { name: "9999-rebuild.sql", sql }]);

  expect(before.Attempt).toHaveLength(1);
  expect(await readAllRows(context.db)).toEqual(before);
  const found = await seekPage({}, await findByWords({ ...context, organization }, "c1"));
  expect(found.rows).toMatchObject([{ sursaId: id }]);
});

const first = {
  name: "1",
  sql: `CREATE TABLE a (n INTEGER PRIMARY KEY); CREATE TABLE b (n INTEGER REFERENCES a (n));
        INSERT INTO a VALUES (1); INSERT INTO b VALUES (1)`,
};
const insert = { name: "2", sql: "INSERT INTO a VALUES (2)" };

test.each([
  ["fails", [first, insert, { name: "3", sql: "NOT SQL" }], /Migration 3/],
  ["orphans rows", [first, insert, { name: "3", sql: "DELETE FROM a" }], /parent|foreign key/],
  ["lacks a newer release's migration", [insert], /newer release.*Nothing was changed/],
  ["has a changed migration", [{ ...first, sql: "SELECT 1" }, insert], /Migration 1 differs/],
])("an upgrade that %s stops, and changes nothing", async (_, migrations, message) => {
  const url = await emptyDatabase();
  await migrate(url, [first]);

  await expect(migrate(url, migrations)).rejects.toThrow(message);

  expect(await select(url, "SELECT n FROM a")).toEqual([{ n: 1 }]);
  expect(await migrate(url, [first])).toEqual([]);
});

test("an unreachable database is named, without its password", async () => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  await once(server, "listening");
  const address = `127.0.0.1:${server.address().port}`;

  const error = await migrate(`postgresql://me:hunter2@${address}/console`).catch((e) => e);
  server.close();

  expect(error.message).toContain(`Cannot open the PostgreSQL database ${address}/console`);
  expect(error.message).not.toContain("hunter2");
});
