import { z } from "zod";

const PAGE_SIZE = 50;

type Keyed = { createdAt: number; id: number };

const cursor = z
  .string()
  .regex(/^-?\d{1,16}(\.\d+)?_\d{1,9}$/, "The link to this page is broken.")
  .transform((text): Keyed => {
    const [createdAt, id] = text.split("_");
    return { createdAt: Number(createdAt), id: Number(id) };
  });

const toCursor = (row: Keyed | undefined) => (row ? `${row.createdAt}_${row.id}` : null);

/** The fields of a URL that name a page. Rows share times, so a cursor holds the id too. */
export const cursorFields = { before: cursor.optional(), after: cursor.optional() };

// The bare bound on the time is what lets both databases start from an index.
const beyond = (side: "lt" | "gt", { createdAt, id }: Keyed) => ({
  createdAt: { [`${side}e`]: createdAt },
  OR: [{ createdAt: { [side]: createdAt } }, { id: { [side]: id } }],
});

type Find<Row> = (slice: {
  where: ReturnType<typeof beyond> | Record<string, never>;
  orderBy: [{ createdAt: "asc" | "desc" }, { id: "asc" | "desc" }];
  take: number;
}) => Promise<Row[]>;

/** One page, newest first, with cursors to its neighbours. */
export async function keysetPage<Row extends Keyed>(
  { before, after }: { before?: Keyed; after?: Keyed },
  find: Find<Row>,
): Promise<{ rows: Row[]; newer: string | null; older: string | null }> {
  const order = after ? "asc" : "desc";
  const found = await find({
    where: after ? beyond("gt", after) : before ? beyond("lt", before) : {},
    orderBy: [{ createdAt: order }, { id: order }],
    take: PAGE_SIZE + 1,
  });
  const more = found.length > PAGE_SIZE;
  const rows = found.slice(0, PAGE_SIZE);
  if (!after) {
    return {
      rows,
      newer: before ? toCursor(rows[0] ?? before) : null,
      older: more ? toCursor(rows.at(-1)) : null,
    };
  }
  // Paging towards the present ends on the newest page, whole.
  if (!more) return keysetPage({}, find);
  rows.reverse();
  return { rows, newer: toCursor(rows[0]), older: toCursor(rows.at(-1)) };
}

/** Every row, newest first, a batch at a time. Rows that arrive meanwhile are newer, so none shifts. */
export async function* keysetBatches<Row extends Keyed>(find: Find<Row>, take = 500) {
  let last: Keyed | undefined;
  for (;;) {
    const rows = await find({
      where: last ? beyond("lt", last) : {},
      orderBy: [{ createdAt: "desc" }, { id: "desc" }],
      take,
    });
    if (rows.length > 0) yield rows;
    if (rows.length < take) return;
    last = rows.at(-1);
  }
}
