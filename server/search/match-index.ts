import type { Context } from "@/server/context";
import { dialectOf } from "@/server/database/dialect";
import { queryRows, raw, sql } from "@/server/database/sql";

/**
 * Every group must match, by any one of its terms. A term holds only letters, digits and `_`, so
 * nothing in it means anything to either query language.
 */
export type Match = { terms: string[]; prefix?: boolean }[];

/** Keys strictly between two others, from one end. */
export type KeyRange = { above: bigint; below: bigint; order: "asc" | "desc"; take: number };

export const everyKey = { above: -1n, below: 2n ** 63n - 1n };

const syntaxes = {
  sqlite: {
    quote: '"',
    prefix: "*",
    or: " OR ",
    and: " AND ",
    test: (query: string) => sql`"EventText" MATCH ${query}`,
  },
  postgresql: {
    quote: "'",
    prefix: ":*",
    or: " | ",
    and: " & ",
    test: (query: string) => sql`lexemes @@ ${query}::tsquery`,
  },
} as const;

/** The keys of the events that match. */
export async function matchIndex({ db, settings }: Context, match: Match, range: KeyRange) {
  const syntax = syntaxes[dialectOf(settings.databaseUrl)];
  const groups = match.map(({ terms, prefix }) =>
    terms.map((term) => syntax.quote + term + syntax.quote + (prefix ? syntax.prefix : "")),
  );
  const query = groups.map((terms) => `(${terms.join(syntax.or)})`).join(syntax.and);
  const rows = await queryRows<{ key: string }>(
    db,
    sql`
      SELECT CAST(rowid AS TEXT) AS "key" FROM "EventText"
      WHERE ${syntax.test(query)} AND rowid > ${range.above} AND rowid < ${range.below}
      ORDER BY rowid ${raw(range.order)} LIMIT ${range.take}`,
  );
  return rows.map(({ key }) => BigInt(key));
}
