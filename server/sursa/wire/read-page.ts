import { fail, succeed, type Result } from "@/domain/result";
import type { FieldMap } from "../field-map";
import type { Page } from "../sursa-client";
import { isObject, typeName } from "./exact-json";
import { readSafely, type ReadRow } from "./read-rows";
import { sursaName, valueAt } from "./renames";
import { asOpaque } from "./values";

export type PageRequest = { limit: number; cursor?: string };

export function findRows(json: unknown, map: FieldMap): Result<unknown[], string> {
  if (Array.isArray(json)) return succeed(json);
  if (!isObject(json)) return fail(`page: expected a list or an object, found ${typeName(json)}`);
  const name = sursaName(map.page, "data");
  const named = valueAt(json, name);
  if (Array.isArray(named)) return succeed(named);
  if (named !== undefined) return fail(`page.${name}: expected a list, found ${typeName(named)}`);
  const [list, ...others] = Object.values(json).filter((value) => Array.isArray(value));
  if (list && others.length === 0) return succeed(list);
  return fail(`page.${name} is missing, and the reply holds ${list ? "several lists" : "no list"}`);
}

export const findCursor = (json: unknown, map: FieldMap) =>
  valueAt(json, sursaName(map.page, "next_cursor"));

export function readNext(
  given: unknown,
  rowCount: number,
  request: PageRequest,
): Page<unknown>["next"] {
  if (given === null || given === "") return { kind: "end" };
  if (given === undefined) return { kind: rowCount >= request.limit ? "broken" : "end" };
  const cursor = asOpaque(given);
  return cursor && cursor !== request.cursor ? { kind: "more", cursor } : { kind: "broken" };
}

export function readPage<T>(
  json: unknown,
  readRow: ReadRow<T>,
  request: PageRequest,
  map: FieldMap,
): Result<Page<T>, string> {
  const found = findRows(json, map);
  if (!found.ok) return found;
  const next = readNext(findCursor(json, map), found.value.length, request);
  const page: Page<T> = { rows: [], unreadable: [], next };
  for (const given of found.value) {
    const row = readSafely(readRow, given, map);
    if (row.ok) page.rows.push(row.value);
    else page.unreadable.push(row.failure);
  }
  return succeed(page);
}
