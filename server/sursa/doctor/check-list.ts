import { fetchPage, largestPage } from "../fetch-page";
import { expectedFields, type FieldMap } from "../field-map";
import type { Route } from "../routes";
import type { SursaFailure } from "../sursa-client";
import type { Call, Connection } from "../transport";
import { stringifyExact } from "../wire/exact-json";
import { findCursor, findRows, readNext, type PageRequest } from "../wire/read-page";
import { sursaName, valueAt } from "../wire/renames";
import type { RowKind } from "../wire/shapes";
import { describeFields } from "./describe-fields";
import { valuesOf } from "./check-rows";
import { blank, finding, type Finding } from "./finding";

export type Patient = { connection: Connection; map: FieldMap };
type Listed = { finding: Finding; rows: unknown[]; failure?: SursaFailure };

export const nameOf = ({ method, path, source }: Route) => `${method} ${path} (${source})`;

/** The console can do without an assumed call, but not without a documented one. */
export function failed(route: Route, failure: SursaFailure): Finding {
  const isBorne = route.source === "assumed" && failure.kind === "missing-route";
  return finding(isBorne ? "differs" : "broken", nameOf(route), failure.message);
}

function otherPageFields(json: unknown, map: FieldMap) {
  const known = expectedFields.page.map((field) => sursaName(map.page, field));
  const others = describeFields([json], known);
  return others.length > 0 ? [`The reply also has: ${others.join(", ")}.`] : [];
}

export async function checkList({ connection, map }: Patient, call: Call): Promise<Listed> {
  const reply = await fetchPage(connection, call, { limit: largestPage }, map);
  if (!reply.ok) {
    return { finding: failed(call.route, reply.failure), rows: [], failure: reply.failure };
  }
  const { json } = reply.value;
  const subject = nameOf(call.route);
  const rows = findRows(json, map);
  if (!rows.ok) {
    const broken = finding("broken", subject, `${rows.failure}.`, ...otherPageFields(json, map));
    const mends = [{ section: "page", name: "data", value: blank }];
    return { finding: { ...broken, mends }, rows: [] };
  }
  const name = sursaName(map.page, "data");
  const shape = Array.isArray(json) ? "The reply is a bare list" : `The list is not named ${name}`;
  return {
    rows: rows.value,
    finding:
      valueAt(json, name) === rows.value
        ? finding("ok", subject)
        : finding("differs", subject, `${shape}, which the console reads all the same.`),
  };
}

/** Walks a list that is known to hold `rowCount` rows, one row to a page. */
export async function checkPaging(
  { connection, map }: Patient,
  call: Call,
  kind: RowKind,
  rowCount: number,
): Promise<Finding> {
  const subject = `Paging of each ${kind} list`;
  if (rowCount < 2) return finding("not checked", subject, "It takes two rows.");
  const incomplete = "The console can read only the first page.";

  async function read(request: PageRequest) {
    const reply = await fetchPage(connection, call, request, map);
    const json = reply.ok ? reply.value.json : undefined;
    const found = findRows(json, map);
    const rows = found.ok ? found.value : [];
    return {
      json,
      rows,
      ids: stringifyExact(valuesOf(kind, "id", rows, map).map((id, index) => id ?? rows[index])),
      next: readNext(findCursor(json, map), rows.length, request),
      problem: reply.ok ? undefined : reply.failure.message,
    };
  }

  const first = await read({ limit: 1 });
  if (first.problem) return finding("differs", subject, first.problem);
  if (first.next.kind !== "more") {
    if (first.rows.length > 1) return finding("differs", subject, "limit is ignored.");
    const note = `${sursaName(map.page, "next_cursor")} gives no cursor, though more rows exist.`;
    return {
      ...finding("differs", subject, note, incomplete, ...otherPageFields(first.json, map)),
      mends: Array.isArray(first.json)
        ? []
        : [{ section: "page", name: "next_cursor", value: blank }],
    };
  }

  const second = await read({ limit: 1, cursor: first.next.cursor });
  const isRepeated = second.rows.length > 0 && second.ids === first.ids;
  if (!second.problem && !isRepeated) return finding("ok", subject);
  const note = `The parameter ${sursaName(map.query, "cursor")} does not lead to the next page.`;
  return {
    ...finding("differs", subject, note, incomplete),
    mends: [{ section: "query", name: "cursor", value: blank }],
  };
}
