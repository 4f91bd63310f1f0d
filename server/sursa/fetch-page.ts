import { fail, succeed } from "@/domain/result";
import { unreadable } from "./failures";
import type { FieldMap } from "./field-map";
import type { Reply } from "./sursa-client";
import { send, type Call, type Connection } from "./transport";
import { parseExact } from "./wire/exact-json";
import type { PageRequest } from "./wire/read-page";
import { sursaName } from "./wire/renames";

export const largestPage = 200;

export async function fetchJson(connection: Connection, call: Call): Reply<unknown> {
  const reply = await send(connection, call);
  if (!reply.ok) return reply;
  const json = parseExact(reply.value);
  return { ...(json === undefined ? fail(unreadable("not JSON")) : succeed(json)), at: reply.at };
}

/** Asks for fewer rows until the reply fits, and says which request was answered. */
export async function fetchPage(
  connection: Connection,
  call: Call,
  request: PageRequest,
  map: FieldMap,
): Reply<{ json: unknown; request: PageRequest }> {
  const { cursor, limit } = request;
  const query: Record<string, string> = { ...call.query, limit: String(limit) };
  if (cursor) query[sursaName(map.query, "cursor")] = cursor;
  const reply = await fetchJson(connection, { ...call, query, hasCursor: Boolean(cursor) });
  if (reply.ok) return { ...reply, value: { json: reply.value, request } };
  if (reply.failure.kind !== "too-large" || limit === 1) return reply;
  return fetchPage(connection, call, { cursor, limit: Math.ceil(limit / 4) }, map);
}
