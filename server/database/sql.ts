import type { Transaction } from "./database";

/** A piece of SQL: its text, split where each of its values is bound. */
export type Sql = { strings: string[]; values: string[] };

type Part = Sql | string | number;

/** SQL that the code states, such as a column's name. Never give it text from outside. */
export const raw = (text: string): Sql => ({ strings: [text], values: [] });

function toSql(part: Part): Sql {
  if (typeof part === "string") return { strings: ["", ""], values: [part] };
  if (typeof part !== "number") return part;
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

export const queryRows = <Row>(db: Transaction, { strings, values }: Sql) =>
  db.$queryRaw<Row[]>(Object.assign([...strings], { raw: strings }), ...values);

/** SQLite allows 500. */
const SELECTS_PER_UNION = 200;

/** The selects as one union, or as several where there are too many. */
export const inUnions = (selects: Sql[]) =>
  Array.from({ length: Math.ceil(selects.length / SELECTS_PER_UNION) }, (_, i) =>
    join(selects.slice(i * SELECTS_PER_UNION, (i + 1) * SELECTS_PER_UNION), " UNION ALL "),
  );
