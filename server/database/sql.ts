import type { Transaction } from "./database";

/** A piece of SQL: its text, split where each of its values is bound. */
export type Sql = { strings: string[]; values: unknown[] };

type Part = Sql | string | bigint | number;

/** SQL that the code states, such as a column's name. Never give it text from outside. */
export const raw = (text: string): Sql => ({ strings: [text], values: [] });

function toSql(part: Part): Sql {
  if (typeof part === "object") return part;
  if (typeof part !== "number") return { strings: ["", ""], values: [part] };
  if (!Number.isFinite(part)) throw new Error(`${part} is not a number that SQL knows.`);
  return raw(`(${part})`);
}

function concat(pieces: Sql[]): Sql {
  const whole = raw("");
  for (const { strings, values } of pieces) {
    const [first = "", ...rest] = strings;
    whole.strings.push(whole.strings.pop() + first, ...rest);
    whole.values.push(...values);
  }
  return whole;
}

/**
 * Composes SQL for both databases, as `Prisma.sql` would if Next could bundle it. Text is bound.
 * Numbers are written out, so a list of them is not held to SQLite's 999 values.
 */
export const sql = (strings: TemplateStringsArray, ...parts: Part[]) =>
  concat(strings.flatMap((text, i) => [raw(text), toSql(parts[i] ?? raw(""))]));

export const join = (parts: Part[], separator = ", ") =>
  concat(parts.flatMap((part, i) => [raw(i === 0 ? "" : separator), toSql(part)]));

/** Whole numbers come from SQLite as bigints, and from PostgreSQL as numbers. */
export type Numeric = number | bigint;

/** From a template, Prisma writes each database's own placeholders between the strings. */
const asTemplate = (strings: string[]) => Object.assign([...strings], { raw: strings });

export const queryRows = <Row>(db: Transaction, { strings, values }: Sql) =>
  db.$queryRaw<Row[]>(asTemplate(strings), ...values);

export const execute = (db: Transaction, { strings, values }: Sql) =>
  db.$executeRaw(asTemplate(strings), ...values);

const inBatches = <Item>(items: Item[], size: number) =>
  Array.from({ length: Math.ceil(items.length / size) }, (_, i) =>
    items.slice(i * size, (i + 1) * size),
  );

/** Prisma allows SQLite no more bound values than this in a statement. */
const VALUES_PER_STATEMENT = 999;

/** `head (row), (row), … tail`, in as few statements as hold the rows. Every value is bound. */
export function withRows(head: string, rows: unknown[][], tail = ""): Sql[] {
  const width = rows[0]?.length ?? 1;
  return inBatches(rows, Math.floor(VALUES_PER_STATEMENT / width)).map((batch) => {
    const values = batch.flat();
    const gaps = values.slice(1).map((_, i) => ((i + 1) % width === 0 ? "), (" : ", "));
    return { strings: [`${head}(`, ...gaps, `)${tail}`], values };
  });
}

/** SQLite allows 500. */
const SELECTS_PER_UNION = 200;

/** The selects as one union, or as several where there are too many. */
export const inUnions = (selects: Sql[]) =>
  inBatches(selects, SELECTS_PER_UNION).map((batch) => join(batch, " UNION ALL "));
