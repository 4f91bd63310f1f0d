import { Client } from "pg";
import { quote, type Access, type RawConnection } from "./raw-connection";

const advisoryLock = 0x5375727361;

const foreignKeys = `
  SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS "drop",
    format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS "add"
  FROM pg_constraint WHERE contype = 'f' AND connamespace = current_schema()::regnamespace`;

const sequences = `
  SELECT format('SELECT setval(%L, max(%I)) FROM %I',
    pg_get_serial_sequence(quote_ident(table_name), column_name), column_name, table_name) AS "advance"
  FROM information_schema.columns
  WHERE table_schema = current_schema() AND column_default LIKE 'nextval(%'`;

export async function connectPostgresql(url: string, access: Access): Promise<RawConnection> {
  const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
  // A lost connection also fails the query in hand, which is where it is reported.
  client.on("error", () => {});
  await client.connect();
  const run = (sql: string) => client.query(sql);
  const select = async <Row>(sql: string) => (await run(sql)).rows as Row[];
  await run(
    access === "snapshot"
      ? "BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"
      : `BEGIN; SELECT pg_advisory_xact_lock(${advisoryLock})`,
  );

  return {
    run,
    select,
    async tables() {
      const sql = "SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1";
      return (await select<{ tablename: string }>(sql)).map(({ tablename }) => tablename);
    },
    async *rowsOf(table) {
      await run(`DECLARE walk CURSOR FOR SELECT * FROM ${quote(table)}`);
      for (let batch; (batch = (await run("FETCH 500 FROM walk")).rows).length > 0;) yield* batch;
      await run("CLOSE walk");
    },
    insert(table, columns, rows) {
      let place = 0;
      const values = rows.map((row) => `(${row.map(() => `$${++place}`).join()})`).join();
      return client.query(
        `INSERT INTO ${quote(table)} (${columns.map(quote).join()}) VALUES ${values}`,
        rows.flat(),
      );
    },
    // Endpoints and deliveries refer to each other, so no order of tables would do.
    async loading(load) {
      const keys = await select<{ drop: string; add: string }>(foreignKeys);
      for (const { drop } of keys) await run(drop);
      await load();
      for (const { add } of keys) await run(add);
      for (const { advance } of await select<{ advance: string }>(sequences)) await run(advance);
      await run("ANALYZE");
    },
    commit: () => run("COMMIT"),
    close: () => client.end(),
  };
}
