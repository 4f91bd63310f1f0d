import { useState } from "react";

/**
 * Live rows that keep their places while the pointer is over them, or while `pinned`. Their contents
 * still change. Spread `hold` on the table, and change `view` when the list becomes another one.
 */
export function useSteadyRows<Row>(
  rows: Row[],
  keyOf: (row: Row) => string,
  view: string,
  pinned = false,
) {
  const [hovered, setHovered] = useState(false);
  const [shown, setShown] = useState({ rows, view });
  const held = (hovered || pinned) && shown.view === view && shown.rows.length > 0;
  if (!held && (shown.rows !== rows || shown.view !== view)) setShown({ rows, view });

  const fresh = new Map(rows.map((row) => [keyOf(row), row]));
  const steady = held ? shown.rows.map((row) => fresh.get(keyOf(row)) ?? row) : rows;
  const visible = new Set(steady.map(keyOf));
  return {
    rows: steady,
    unseen: rows.filter((row) => !visible.has(keyOf(row))).length,
    catchUp: () => setShown({ rows, view }),
    hold: { onPointerEnter: () => setHovered(true), onPointerLeave: () => setHovered(false) },
  };
}
