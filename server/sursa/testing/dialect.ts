import type { Answer } from "./serve";

type Row = Record<string, unknown>;

/** Ways in which the real service may differ from what is assumed. Each is off by default. */
export type Dialect = {
  /** `named` puts the rows under "results". `bare` has no room for a cursor. */
  lists?: "named" | "bare";
  /** Cursors are always offsets here. `stuck` ignores them; `none` sends no cursor field. */
  cursors?: "stuck" | "none";
  cursorParameter?: string;
  /** The most rows on a page, whatever `limit` asks for. */
  pageSize?: number;
  /** Lists come oldest first, and attempts newest first. */
  reversed?: boolean;
  /** Endpoints and deliveries have JSON numbers above 2^53 for ids. */
  numericIds?: boolean;
  withoutOptionalFields?: boolean;
  hidesWaiting?: boolean;
  /** A redelivery reuses the old delivery. */
  reusesDeliveries?: boolean;
  /** Also serves GET /v1/webhooks, the tenth call. */
  listsEndpoints?: boolean;
  /** The last word on each row, for renamed fields and other status words. */
  rewrite?: (kind: "endpoint" | "delivery" | "attempt" | "event", row: Row) => Row;
};

/** Takes the rows oldest first. A cursor from before `epoch` has expired. */
export function pageOf(
  rows: unknown[],
  query: URLSearchParams,
  dialect: Dialect,
  epoch: number,
): Answer {
  const cursor = dialect.cursors ? null : query.get(dialect.cursorParameter ?? "cursor");
  const [issuedIn, offset = 0] = cursor?.split(":").map(Number) ?? [epoch];
  if (issuedIn !== epoch) return { status: 400, json: { error: { message: "Cursor expired" } } };

  const end = offset + Math.min(Number(query.get("limit") ?? 50), dialect.pageSize ?? 200);
  const page = (dialect.reversed ? rows : rows.toReversed()).slice(offset, end);
  if (dialect.lists === "bare") return { json: page };
  const next = end < rows.length ? `${epoch}:${end}` : null;
  return {
    json: {
      [dialect.lists === "named" ? "results" : "data"]: page,
      next_cursor: dialect.cursors === "none" ? undefined : next,
    },
  };
}
