import type { ListOrder } from "@/server/database/generated/sqlite/client";

/**
 * The order that most neighbours in a list agree on, by the first of `measures` that tells them
 * apart. A majority, since a redelivery keeps its old sequence. Null when the rows do not show it.
 */
export function listOrder<Row>(
  rows: Row[],
  measures: ((row: Row) => number | null | undefined)[],
): ListOrder | null {
  let rising = 0;
  for (const [index, row] of rows.slice(1).entries()) {
    const steps = measures.map((measure) => (measure(row) ?? NaN) - (measure(rows[index]!) ?? NaN));
    rising += Math.sign(steps.find(Boolean) ?? 0);
  }
  if (rising === 0) return null;
  return rising > 0 ? "oldestFirst" : "newestFirst";
}
