import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { DAY, HOUR, MINUTE } from "@/domain/time";
import { recordSighting } from "@/server/mirror/record-sighting";
import {
  attempt,
  sursaDelivery,
  sursaEndpoint,
  sursaEvent,
} from "@/server/mirror/testing/sursa-rows";
import { addOrganization } from "@/server/organizations/testing/add-organization";

export const NOW = Date.UTC(2026, 9, 26, 9, 30);

// Many fall on the edge of an interval, and many share a time.
const time = fc
  .tuple(fc.constantFrom(0, 0, 1, 6, 29, 31), fc.nat(12), fc.constantFrom(0, 1, 7 * MINUTE))
  .map(([days, hours, ms]) => NOW - 30 * MINUTE - days * DAY - hours * HOUR - ms);

const anAttempt = fc.record({
  startedAt: time,
  statusCode: fc.constantFrom(200, 204, 404, 500, 503, null),
  durationMs: fc.option(fc.integer({ min: 1, max: 10_000 })),
});

const delivery = fc
  .record({
    n: fc.nat(11),
    status: fc.constantFrom("pending", "succeeded", "exhausted", "odd"),
    eventType: fc.constantFrom("card.updated", "card.archived", "question.asked", null),
    createdAt: fc.option(time, { freq: 4 }),
    attempts: fc.array(anAttempt, { maxLength: 4 }),
  })
  .map(({ n, attempts, ...fields }) =>
    sursaDelivery(n, {
      ...fields,
      eventId: `evt_${n % 8}`,
      attempts: attempts
        .map((own) => ({ ...attempt(), ...own }))
        .sort((a, b) => a.startedAt - b.startedAt),
    }),
  );

const event = fc.tuple(fc.nat(7), time).map(([n, createdAt]) => sursaEvent(n, { createdAt }));
const common = { endpoint: fc.nat(1), at: fc.nat(9).map((ago) => NOW - ago) };
const sighting = (kind, fields) => fc.record({ kind: fc.constant(kind), ...common, ...fields });

/** Sightings of a few rows at two endpoints, which repeat and contradict each other in any order. */
export const sightings = fc
  .array(
    fc.oneof(
      { weight: 6, arbitrary: sighting("deliveries", { deliveries: fc.array(delivery) }) },
      sighting("events", { events: fc.array(event, { maxLength: 3 }) }),
      sighting("deliveries-walked"),
    ),
    { minLength: 3, maxLength: 10 },
  )
  .map((some) => [...some, ...some.slice(0, 2)]);

/** A new organization with the endpoints `a` and `b`, whose mirror has taken these sightings. */
export async function recordHistory(context, seen = []) {
  const organization = await addOrganization(context, "key", randomUUID());
  const scope = {
    ...context,
    now: () => NOW,
    organization,
    role: "admin",
    actor: { kind: "console" },
  };
  const record = async (sighting) =>
    (await recordSighting(scope, organization.id, { at: NOW, ...sighting })).value;
  const added = await record({
    kind: "endpoints",
    at: 1,
    endpoints: [sursaEndpoint("a"), sursaEndpoint("b")],
    wholeList: false,
  });
  const endpoints = added.map(({ after }) => after);
  const see = ({ endpoint = 0, ...sighting }) =>
    record({ kind: "deliveries", endpointId: endpoints[endpoint].id, ...sighting });
  for (const sighting of seen) await see(sighting);
  return { scope, endpoints, see };
}
