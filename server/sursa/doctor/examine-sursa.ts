import { DAY } from "@/domain/time";
import type { Settings } from "@/server/settings/settings";
import { memoryLedger } from "../budget/ledger-store";
import { createRequestBudget } from "../budget/request-budget";
import { createClient, feedQuery } from "../create-client";
import { fetchPage } from "../fetch-page";
import { routes, type Route } from "../routes";
import type { Reply } from "../sursa-client";
import { findRows } from "../wire/read-page";
import type { RowKind } from "../wire/shapes";
import { asOpaque } from "../wire/values";
import { checkList, checkPaging, failed, nameOf, type Patient } from "./check-list";
import { checkFields, checkOrder, checkStatuses, valuesOf } from "./check-rows";
import { finding, type Finding } from "./finding";

const mostEndpointsSampled = 8;

type Target = Pick<Settings, "sursaApiUrl" | "fieldMap" | "requestsPerSecond"> & { key: string };

/** Sends GET requests only. `endpointIds` are examined before those that Sursa lists. */
export async function examineSursa(target: Target, endpointIds: string[] = []): Promise<Finding[]> {
  const patient: Patient = {
    map: target.fieldMap,
    connection: {
      apiUrl: target.sursaApiUrl,
      key: target.key,
      caller: "job",
      budget: createRequestBudget(memoryLedger(), target.requestsPerSecond),
      now: Date.now,
      quotesSursa: false,
    },
  };

  const feed = await checkList(patient, { route: routes.listEvents });
  if (feed.failure) return [finding("broken", "Address and key", feed.failure.message)];
  return [
    finding("ok", "Address and key"),
    feed.finding,
    ...(await examineFeed(patient, feed.rows)),
    ...(await examineEndpoints(patient, endpointIds)),
    ...Object.values(routes)
      .filter(({ method }) => method !== "GET")
      .map((route) => finding("not checked", nameOf(route))),
  ];
}

const idsOf = (kind: RowKind, rows: unknown[], { map }: Patient) =>
  valuesOf(kind, "id", rows, map).flatMap((id) => asOpaque(id) ?? []);

async function checkOne(route: Route, id: string | undefined, get: (id: string) => Reply<unknown>) {
  if (!id) return finding("not checked", nameOf(route), "No id was found to ask for.");
  const reply = await get(id);
  return reply.ok ? finding("ok", nameOf(route)) : failed(route, reply.failure);
}

async function examineFeed(patient: Patient, events: unknown[]) {
  const { connection, map } = patient;
  const { getEvent } = createClient(connection, map);
  return [
    checkFields("event", events, map),
    checkOrder("event", [events], map),
    await checkPaging(patient, { route: routes.listEvents }, "event", events.length),
    await checkSince(patient, events.length),
    await checkOne(routes.getEvent, idsOf("event", events, patient)[0], getEvent),
  ];
}

async function checkSince({ connection, map }: Patient, eventCount: number) {
  const subject = "The feed's created_since";
  if (eventCount === 0) return finding("not checked", subject, "It takes an event.");
  const call = { route: routes.listEvents, query: feedQuery(Date.now() + DAY) };
  const reply = await fetchPage(connection, call, { limit: 1 }, map);
  if (!reply.ok) return finding("differs", subject, reply.failure.message);
  const rows = findRows(reply.value.json, map);
  return rows.ok && rows.value.length === 0
    ? finding("ok", subject)
    : finding("differs", subject, "A time in the future did not give an empty list.");
}

async function examineEndpoints(patient: Patient, given: string[]) {
  const { connection, map } = patient;
  const { getEndpoint } = createClient(connection, map);
  const call = { route: routes.listEndpoints };
  const { rows, finding: listed } = await checkList(patient, call);
  const ids = [...new Set([...given, ...idsOf("endpoint", rows, patient)])];
  return [
    listed,
    checkFields("endpoint", rows, map),
    checkStatuses("endpoint", rows, map),
    await checkPaging(patient, call, "endpoint", rows.length),
    await checkOne(routes.getEndpoint, ids[0], getEndpoint),
    ...(await examineDeliveries(patient, ids.slice(0, mostEndpointsSampled))),
  ];
}

async function examineDeliveries(patient: Patient, endpointIds: string[]) {
  const { map } = patient;
  const route = routes.listDeliveries;
  const samples = [];
  for (const id of endpointIds) {
    const call = { route, ids: [id] };
    samples.push({ call, ...(await checkList(patient, call)) });
  }
  const [longest] = samples.toSorted((a, b) => b.rows.length - a.rows.length);
  if (!longest) {
    return [finding("not checked", nameOf(route), "Name an endpoint with --endpoint ID.")];
  }

  const lists = samples.map(({ rows }) => rows);
  const deliveries = lists.flat();
  const attempts = valuesOf("delivery", "attempts", deliveries, map).filter(Array.isArray);
  return [
    (samples.find((sample) => sample.finding.verdict === "broken") ?? longest).finding,
    checkFields("delivery", deliveries, map),
    checkStatuses("delivery", deliveries, map),
    checkOrder("delivery", lists, map),
    await checkPaging(patient, longest.call, "delivery", longest.rows.length),
    checkFields("attempt", attempts.flat(), map),
    checkOrder("attempt", attempts, map),
  ];
}
