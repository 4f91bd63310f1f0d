import { randomUUID } from "node:crypto";
import path from "node:path";
import { Client } from "pg";
import { onTestFinished } from "vitest";
import { temporaryFolder } from "./temporary-folder";

/** The URL of a database for this test alone: on TEST_DATABASE_URL's server, or else SQLite. */
export async function emptyDatabase() {
  const server = process.env.TEST_DATABASE_URL;
  if (!server) return `file:${path.join(temporaryFolder(), "console.db")}`;

  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await run(server, `CREATE DATABASE ${name}`);
  onTestFinished(() => run(server, `DROP DATABASE ${name} WITH (FORCE)`));
  return Object.assign(new URL(server), { pathname: name }).href;
}

async function run(url: string, sql: string) {
  const client = new Client(url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}
