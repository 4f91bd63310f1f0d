import { isObject, typeName } from "../wire/exact-json";

const mostFields = 40;

/** A key or status that does not look like a plain name may be data, or a terminal's escape code. */
export const isPlainName = (name: string) => /^[\w-]{1,40}$/.test(name) && !/whsec_/.test(name);

export const typesOf = (values: unknown[]) => [...new Set(values.map(typeName))].join(" or ");

/** "name (type)" for each field that is not `known`, one level into objects. */
export function describeFields(rows: unknown[], known: readonly string[]): string[] {
  const seen = new Map<string, unknown[]>();
  function note(path: string, value: unknown) {
    if (!known.includes(path)) seen.set(path, [...(seen.get(path) ?? []), value]);
  }
  const fieldsOf = (row: unknown) =>
    isObject(row) ? Object.entries(row).filter(([name]) => isPlainName(name)) : [];

  for (const [name, value] of rows.flatMap(fieldsOf)) {
    if (known.includes(name)) continue;
    if (!isObject(value)) note(name, value);
    for (const [inner, innerValue] of fieldsOf(value)) note(`${name}.${inner}`, innerValue);
  }
  return [...seen].slice(0, mostFields).map(([path, values]) => `${path} (${typesOf(values)})`);
}
