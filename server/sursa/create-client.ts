import { fail, succeed, type Result } from "@/domain/result";
import { failure, missingRoute, unreadable } from "./failures";
import { fetchJson, fetchPage, largestPage } from "./fetch-page";
import type { FieldMap } from "./field-map";
import { routes } from "./routes";
import type { EndpointFields, IssuedSecret, Page, Reply, SursaClient } from "./sursa-client";
import { send, type Call, type Connection } from "./transport";
import { parseExact } from "./wire/exact-json";
import { findSecret } from "./wire/find-secret";
import { readPage } from "./wire/read-page";
import {
  readAttempt,
  readDelivery,
  readEndpoint,
  readEvent,
  readSafely,
  type ReadRow,
} from "./wire/read-rows";
import { withSursaNames } from "./wire/renames";

const smallPagesKeptMs = 10 * 60_000;

/** The lists that were too large lately, so that every read need not find that out again. */
export type SmallPages = Map<string, { limit: number; until: number }>;

const understood = <T>(read: Result<T, string>, at: number) => ({
  ...(read.ok ? read : fail(unreadable(read.failure))),
  at,
});

/** Whole seconds, as in Sursa's guide. */
export const feedQuery = (since?: number): Call["query"] =>
  since === undefined
    ? {}
    : { created_since: new Date(Math.max(since, 0)).toISOString().replace(/\.\d+/, "") };

export function createClient(
  connection: Connection,
  map: FieldMap,
  smallPages: SmallPages = new Map(),
): SursaClient {
  const orNull = <T>(readRow: ReadRow<T>, text: string) => {
    const row = readSafely(readRow, parseExact(text), map);
    return row.ok ? row.value : null;
  };

  async function list<T>(call: Call, readRow: ReadRow<T>, cursor?: string): Reply<Page<T>> {
    const name = `${call.route.path} ${call.ids}`;
    const small = smallPages.get(name);
    const limit = small && small.until > Date.now() ? small.limit : largestPage;
    const reply = await fetchPage(connection, call, { limit, cursor }, map);
    if (!reply.ok) return reply;
    const { json, request } = reply.value;
    if (request.limit < limit) {
      smallPages.set(name, { limit: request.limit, until: Date.now() + smallPagesKeptMs });
    }
    return understood(readPage(json, readRow, request, map), reply.at);
  }

  async function get<T>(call: Call, readRow: ReadRow<T>): Reply<T> {
    const reply = await fetchJson(connection, call);
    return reply.ok ? understood(readSafely(readRow, reply.value, map), reply.at) : reply;
  }

  async function write<T>(call: Call, readRow: ReadRow<T>): Reply<T | null> {
    const reply = await send(connection, call);
    return reply.ok ? { ...reply, value: orNull(readRow, reply.value) } : reply;
  }

  async function issueSecret(call: Call): Reply<IssuedSecret> {
    const reply = await send(connection, call);
    if (!reply.ok) return reply;
    const secret = findSecret(reply.value, map);
    if (secret) return { ...reply, value: { secret, endpoint: orNull(readEndpoint, reply.value) } };
    const message = "Sursa accepted the request, but no secret could be read from its reply.";
    return { ...fail(failure("unreadable", message, true)), at: reply.at };
  }

  /** A 404 from an assumed route may be about the route. A documented one settles which it is. */
  async function onAssumedRoute<T>(call: Call, run: (call: Call) => Reply<T>): Reply<T> {
    const reply = await run(call);
    if (reply.ok || reply.failure.kind !== "not-found") return reply;
    const probe = { route: routes.listDeliveries, ids: call.ids, query: { limit: "1" } };
    const settled = await send(connection, probe);
    return { ...fail(settled.ok ? missingRoute(call.route) : settled.failure), at: reply.at };
  }

  function createBody({ url, description, eventTypes, payload }: EndpointFields) {
    // `payload` is the one assumed field here, so an ordinary endpoint is created without it.
    const thin = payload === "thin" ? withSursaNames({ payload }, map.endpoint) : {};
    return { url, description, events: eventTypes, ...thin };
  }

  const editBody = ({ url, description, eventTypes, payload }: Partial<EndpointFields>) =>
    withSursaNames({ url, description, events: eventTypes, payload }, map.endpoint);

  return {
    listEndpoints: (cursor) => list({ route: routes.listEndpoints }, readEndpoint, cursor),
    getEndpoint: (id) =>
      onAssumedRoute({ route: routes.getEndpoint, ids: [id] }, (call) => get(call, readEndpoint)),
    createEndpoint: (fields, idempotencyKey) =>
      issueSecret({ route: routes.createEndpoint, body: createBody(fields), idempotencyKey }),
    editEndpoint: (id, changes) =>
      onAssumedRoute({ route: routes.editEndpoint, ids: [id], body: editBody(changes) }, (call) =>
        write(call, readEndpoint),
      ),
    deleteEndpoint: (id) =>
      onAssumedRoute({ route: routes.deleteEndpoint, ids: [id] }, (call) =>
        write(call, () => succeed(null)),
      ),
    sendTest(id) {
      const startedAt = connection.now();
      return write({ route: routes.sendTest, ids: [id] }, (row) => {
        const read = readAttempt(row, map, startedAt);
        return read.ok ? succeed(read.value.attempt) : read;
      });
    },
    resume: (id) => write({ route: routes.resume, ids: [id] }, readEndpoint),
    rotateSecret: (id, overlapHours) =>
      issueSecret({ route: routes.rotateSecret, ids: [id], body: { overlap_hours: overlapHours } }),
    revokePreviousSecret: (id) =>
      write({ route: routes.revokePreviousSecret, ids: [id] }, readEndpoint),
    listDeliveries: (endpointId, cursor) =>
      list({ route: routes.listDeliveries, ids: [endpointId] }, readDelivery, cursor),
    redeliver: (endpointId, deliveryId) =>
      write({ route: routes.redeliver, ids: [endpointId, deliveryId] }, readDelivery),
    listEvents: ({ since, cursor }) =>
      list({ route: routes.listEvents, query: feedQuery(since) }, readEvent, cursor),
    getEvent: (id) => get({ route: routes.getEvent, ids: [id] }, readEvent),
  };
}
