import { z } from "zod";
import { MIGRATION_TABLE } from "@/server/database/migrate";
import type { RawConnection } from "@/server/database/raw-connection";

// A backup is gzipped lines of JSON: a header, batches of rows, and an end. It names the migrations
// that shaped its rows, so a later release can rebuild that schema, load it, and migrate it.

export const header = z.object({
  format: z.literal("sursa-console backup"),
  dialect: z.enum(["sqlite", "postgresql"]),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});

/** Booleans are 0 and 1, which both databases read. */
const batch = z.object({
  table: z.string(),
  columns: z.array(z.string()),
  rows: z.array(z.custom<unknown[]>(Array.isArray)),
});

const end = z.object({ end: z.object({ rows: z.number() }) });

export const line = batch.or(end);

export type BackupLine = z.output<typeof header> | z.output<typeof line>;

/** The text index differs between the databases, and follows from the events. */
export const TEXT_INDEX_TABLE = "EventText";

export const dataTables = async (connection: RawConnection) =>
  (await connection.tables()).filter(
    (table) => table !== MIGRATION_TABLE && table !== TEXT_INDEX_TABLE,
  );
