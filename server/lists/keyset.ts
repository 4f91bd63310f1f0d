import { z } from "zod";

const PAGE_SIZE = 50;
const BATCH_SIZE = 500;

export type Keyed = { createdAt: number; id: number };

const cursor = z
  .string()
  .regex(/^-?\d{1,16}(\.\d+)?_\d{1,9}$/, "The link to this page is broken.")
  .transform((text): Keyed => {
    const [createdAt, id] = text.split("_");
    return { createdAt: Number(createdAt), id: Number(id) };
  });

export const toCursor = (row: Keyed | undefined) => (row ? `${row.createdAt}_${row.id}` : null);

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

/** Asks for the `take` rows that follow `from`, or the first ones, in this order. */
export type Step = { from?: Keyed; order: "asc" | "desc"; take: number };
export type Seek<Row> = (step: Step) => Promise<Row[]>;

/** Below zero when `a` is the older. */
export const compareKeys = (a: Keyed, b: Keyed) => a.createdAt - b.createdAt || a.id - b.id;

/** One step through a list that is read in parts, from the same step through each part. */
export function mergeSteps<Row extends Keyed>(parts: Row[][], { order, take }: Step) {
  const sign = order === "asc" ? 1 : -1;
  return parts
    .flat()
    .sort((a, b) => sign * compareKeys(a, b))
    .slice(0, take);
}

const seekWith =
  <Row>(find: Find<Row>): Seek<Row> =>
  ({ from, order, take }) =>
    find({
      where: from ? beyond(order === "asc" ? "gt" : "lt", from) : {},
      orderBy: [{ createdAt: order }, { id: order }],
      take,
    });

/** For a list of several Prisma queries, each of which an index of its own puts in order. */
export const seekAmong =
  <Row extends Keyed>(finds: Find<Row>[]): Seek<Row> =>
  async (step) =>
    mergeSteps(await Promise.all(finds.map((find) => seekWith(find)(step))), step);

type Cursors = { before?: Keyed; after?: Keyed };

/** One page, newest first, with cursors to its neighbours. */
export async function seekPage<Row extends Keyed>(
  { before, after }: Cursors,
  seek: Seek<Row>,
  size = PAGE_SIZE,
): Promise<{ rows: Row[]; newer: string | null; older: string | null }> {
  const found = await seek({
    from: after ?? before,
    order: after ? "asc" : "desc",
    take: size + 1,
  });
  const more = found.length > size;
  const rows = found.slice(0, size);
  if (!after) {
    return {
      rows,
      newer: before ? toCursor(rows[0] ?? before) : null,
      older: more ? toCursor(rows.at(-1)) : null,
    };
  }
  // Paging towards the present ends on the newest page, whole.
  if (!more) return seekPage({}, seek, size);
  rows.reverse();
  return { rows, newer: toCursor(rows[0]), older: toCursor(rows.at(-1)) };
}

/** Every row, a batch at a time. Rows that come or go meanwhile make no other row repeat or drop. */
export async function* seekBatches<Row extends Keyed>(
  seek: Seek<Row>,
  order: Step["order"] = "desc",
  take = BATCH_SIZE,
) {
  for (let from: Keyed | undefined; ;) {
    const rows = await seek({ from, order, take });
    if (rows.length > 0) yield rows;
    if (rows.length < take) return;
    from = rows.at(-1);
  }
}

/** `seekPage` and `seekBatches`, for a list that is one Prisma query. */
export const keysetPage = <Row extends Keyed>(cursors: Cursors, find: Find<Row>) =>
  seekPage(cursors, seekWith(find));

export const keysetBatches = <Row extends Keyed>(find: Find<Row>, take = BATCH_SIZE) =>
  seekBatches(seekWith(find), "desc", take);
