import { isObject } from "./exact-json";

/** One section of the field map: from our name to Sursa's, where a dot reaches into an object. */
type Renames = Partial<Record<string, string>> | undefined;

export const sursaName = (renames: Renames, field: string) => renames?.[field] ?? field;

export const valueAt = (json: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce((at, key) => (isObject(at) && Object.hasOwn(at, key) ? at[key] : undefined), json);

export function withOurNames(row: unknown, renames: Renames): unknown {
  if (!renames || !isObject(row)) return row;
  const renamed = Object.keys(renames).map((ours) => [
    ours,
    valueAt(row, sursaName(renames, ours)),
  ]);
  return { ...row, ...Object.fromEntries(renamed) };
}

export function withSursaNames(fields: Record<string, unknown>, renames: Renames) {
  const body: Record<string, unknown> = {};
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    const keys = sursaName(renames, field).split(".");
    const parent = keys.slice(0, -1).reduce((at, key) => (at[key] ??= {}) as typeof body, body);
    parent[keys.at(-1) ?? field] = value;
  }
  return body;
}

/** Our word for a status, or undefined when Sursa's is neither one of ours nor in the map. */
export function ourStatus(
  word: string,
  ours: readonly string[],
  renames: Partial<Record<string, string[]>> | undefined,
) {
  const isSame = (other: string) => other.toLowerCase() === word.toLowerCase();
  return ours.find((status) => renames?.[status]?.some(isSame)) ?? ours.find(isSame);
}
