import { randomUUID } from "node:crypto";
import { Client } from "pg";

export async function query(url: string, sql: string) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** A database on TEST_DATABASE_URL's PostgreSQL, or null when there is none. A named one is kept. */
export async function createDatabase(name = `test_${randomUUID().replaceAll("-", "")}`) {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return null;
  const known = await query(server, `SELECT FROM pg_database WHERE datname = '${name}'`);
  if (known.length === 0) await query(server, `CREATE DATABASE "${name}"`);
  const url = Object.assign(new URL(server), { pathname: name }).href;
  return {
    url,
    /** What points a console at it. */
    variables: { DATABASE_URL: url, CONSOLE_SECRET: "a secret for tests alone" },
    drop: async () => void (await query(server, `DROP DATABASE "${name}" WITH (FORCE)`)),
  };
}
