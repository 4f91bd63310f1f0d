import type { PrismaClient } from "./generated/sqlite/client";

/** Both clients come from one schema, so SQLite's types stand for PostgreSQL's too. */
export type Database = PrismaClient;

/** Inside a transaction, query through this alone: on SQLite, `db` waits for it to end. */
export type Transaction = Omit<
  Database,
  "$connect" | "$disconnect" | "$on" | "$use" | "$extends" | "$transaction"
>;
