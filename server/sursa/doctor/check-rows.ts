import type { z } from "zod";
import { expectedFields, expectedStatuses, type FieldMap } from "../field-map";
import { readAttempt, readDelivery, readEndpoint, readEvent, readSafely } from "../wire/read-rows";
import type { ReadRow } from "../wire/read-rows";
import { ourStatus, sursaName, valueAt } from "../wire/renames";
import { shapes, type RowKind } from "../wire/shapes";
import { time, word } from "../wire/values";
import { describeFields, isPlainName, typesOf } from "./describe-fields";
import { blank, finding, type Finding } from "./finding";

const readers: Record<RowKind, ReadRow<unknown>> = {
  endpoint: readEndpoint,
  delivery: readDelivery,
  attempt: readAttempt,
  event: readEvent,
};

/** Documented, but passed on without being read. */
const unread: Partial<Record<RowKind, string[]>> = { event: ["api_version", "data"] };

export const valuesOf = (kind: RowKind, field: string, rows: unknown[], map: FieldMap) =>
  rows.map((row) => valueAt(row, sursaName(map[kind], field)));

export function checkFields(kind: RowKind, rows: unknown[], map: FieldMap): Finding {
  const subject = `Fields of each ${kind}`;
  if (rows.length === 0) return finding("not checked", subject, `No ${kind} was found.`);

  const known = expectedFields[kind].map((field) => sursaName(map[kind], field));
  const others = describeFields(rows, [...known, ...(unread[kind] ?? [])]);
  const { required, optional } = shapes[kind];
  const notes: string[] = [];
  const mends: Finding["mends"] = [];
  const absent: string[] = [];

  for (const [field, type] of Object.entries<z.ZodType>({ ...required, ...optional })) {
    const name = sursaName(map[kind], field);
    const values = valuesOf(kind, field, rows, map);
    const isRequired = field in required;
    if (values.every((value) => value === undefined)) {
      if (!isRequired) absent.push(name);
      else notes.push(`${name} is missing.`);
      if (isRequired) mends.push({ section: kind, name: field, value: blank });
      continue;
    }
    const wrong = values.filter(
      (value) =>
        (isRequired || (value !== null && value !== undefined)) && !type.safeParse(value).success,
    );
    if (wrong.length === 0) continue;
    const expected = type.safeParse(wrong[0]).error?.issues[0]?.message;
    notes.push(`${name}: expected ${expected}, found ${typesOf(wrong)}.`);
  }

  const lost = rows.map((row) => readSafely(readers[kind], row, map)).filter((read) => !read.ok);
  if (lost[0]) {
    const cause = notes.length > 0 ? "" : `: ${lost[0].failure}`;
    notes.push(`${lost.length} of ${rows.length} cannot be read${cause}.`);
  }
  const verdict = lost.length === rows.length ? "broken" : notes.length > 0 ? "differs" : "ok";
  if (absent.length > 0) notes.push(`Optional and absent: ${absent.join(", ")}.`);
  if (others.length > 0) notes.push(`Sursa also sent: ${others.join(", ")}.`);
  return { verdict, subject, notes, mends };
}

export function checkStatuses(
  kind: "endpoint" | "delivery",
  rows: unknown[],
  map: FieldMap,
): Finding {
  const subject = `Status words of each ${kind}`;
  const section = `${kind}_status` as const;
  const ours = expectedStatuses[section];
  const words = valuesOf(kind, "status", rows, map).flatMap(
    (value) => word.safeParse(value).data ?? [],
  );
  if (words.length === 0) return finding("not checked", subject, "No status was found.");

  const unknown = [...new Set(words)].filter((given) => !ourStatus(given, ours, map[section]));
  if (unknown.length === 0) return finding("ok", subject);
  const shown = unknown.filter(isPlainName);
  const note = `Expected ${ours.join(", ")}; also found ${shown.join(", ") || "longer text"}.`;
  return {
    ...finding("differs", subject, note),
    mends: shown.length > 0 ? [{ section, name: blank, value: shown }] : [],
  };
}

/** Takes lists that are each in Sursa's own order. */
export function checkOrder(kind: RowKind, lists: unknown[][], map: FieldMap): Finding {
  const [field, expected] = kind === "attempt" ? ["started_at", 1] : ["created_at", -1];
  const subject = `Order of each ${kind} list`;
  const directions = lists.flatMap((rows) => {
    const times = valuesOf(kind, field, rows, map).flatMap(
      (value) => time.safeParse(value).data ?? [],
    );
    return times.slice(1).flatMap((next, index) => Math.sign(next - (times[index] ?? next)) || []);
  });
  if (directions.length === 0) return finding("not checked", subject, "Too few rows have a time.");
  if (directions.every((direction) => direction === expected)) return finding("ok", subject);
  const order = expected === 1 ? "oldest" : "newest";
  return finding("differs", subject, `Not ${order} first. The console orders them itself.`);
}
