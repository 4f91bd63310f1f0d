import type { Transaction } from "./database";
import type { Prisma } from "./generated/sqlite/client";
import { queryRows, withRows } from "./sql";

type Table = Prisma.ModelName;
type Row<T extends Table> = Prisma.TypeMap["model"][T]["payload"]["scalars"];
type Column<T extends Table> = keyof Row<T> & string;

/**
 * Inserts rows, or overwrites the given columns of those whose key exists. Every row must give the
 * same columns; of rows with one key, the last wins. Returned rows come in no fixed order.
 */
export async function upsertRows<T extends Table, Returned extends Column<T> = never>(
  tx: Transaction,
  table: T,
  keyColumns: readonly Column<T>[],
  rows: readonly Partial<Row<T>>[],
  { returning = [] }: { returning?: readonly Returned[] } = {},
): Promise<Pick<Row<T>, Returned>[]> {
  if (!rows[0]) return [];
  const columns = Object.keys(rows[0]) as Column<T>[];
  // PostgreSQL refuses a statement that touches a row twice.
  const keyOf = (row: Partial<Row<T>>) => JSON.stringify(keyColumns.map((column) => row[column]));
  const distinct = [...new Map(rows.map((row) => [keyOf(row), row])).values()];

  const others = columns.filter((column) => !keyColumns.includes(column));
  // DO NOTHING would leave an existing row out of RETURNING.
  const updates = (others.length > 0 ? others : keyColumns).map((c) => `"${c}" = excluded."${c}"`);
  const head = `INSERT INTO "${table}" (${quote(columns)}) VALUES `;
  const tail =
    ` ON CONFLICT (${quote(keyColumns)}) DO UPDATE SET ${updates.join(", ")}` +
    (returning.length > 0 ? ` RETURNING ${quote(returning)}` : "");

  const returned: Pick<Row<T>, Returned>[] = [];
  const values = distinct.map((row) => columns.map((column) => row[column] ?? null));
  for (const statement of withRows(head, values, tail)) {
    returned.push(...(await queryRows<Pick<Row<T>, Returned>>(tx, statement)));
  }
  return returned;
}

function quote(columns: readonly string[]): string {
  return columns.map((column) => `"${column}"`).join(", ");
}
