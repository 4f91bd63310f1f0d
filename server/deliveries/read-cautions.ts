import { overtakenCaution, poisonCaution, type Caution } from "@/domain/caution";
import type { DeliveryRow } from "@/domain/delivery";
import { isPending } from "@/domain/delivery-state";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { isLikelyPoison } from "@/server/incidents/is-likely-poison";
import type { Scope } from "@/server/scope";

/** If an endpoint got none of an object's newest events, it is not subscribed to their kind. */
const NEWEST_EVENTS = 200;

/**
 * A newer event for the same object that the receiver has accepted, or will have by the time that a
 * redelivery, which joins the end of the queue, arrives.
 */
export async function findOvertaker(
  { db, organization }: Scope,
  endpointId: number,
  { eventId, sequence }: Pick<DeliveryRow, "eventId" | "sequence">,
) {
  const organizationId = organization.id;
  const event = await db.event.findUnique({
    where: { organizationId_sursaId: { organizationId, sursaId: eventId } },
    select: { objectType: true, objectId: true, createdAt: true },
  });
  if (!event?.objectId) return null;
  const { objectType, objectId, createdAt } = event;
  const others = await db.event.findMany({
    where: { organizationId, objectId, objectType, createdAt: { gte: createdAt } },
    orderBy: { createdAt: "desc" },
    select: { sursaId: true, createdAt: true },
    take: NEWEST_EVENTS,
  });
  const timeOf = new Map(others.map((other) => [other.sursaId, other.createdAt]));
  const deliveries = await db.delivery.findMany({
    where: { eventId: { in: [...timeOf.keys()] }, endpointId },
  });
  // Events share whole seconds, so the sequence decides wherever there is one.
  const newer = deliveries.filter((other) =>
    sequence !== null && other.sequence !== null
      ? other.sequence > sequence
      : (timeOf.get(other.eventId) ?? 0) > createdAt,
  );
  return (
    newer.find(({ state }) => state === "delivered") ??
    newer.find(({ state }) => isPending(state)) ??
    null
  );
}

/** Why redelivering a finished delivery could make things worse. */
export async function readCautions(scope: Scope, endpoint: Endpoint, delivery: DeliveryRow) {
  if (isPending(delivery.state)) return [];
  const cautions: Caution[] = [];
  if (delivery.state === "exhausted" && (await isLikelyPoison(scope, endpoint.id, delivery))) {
    cautions.push(poisonCaution);
  }
  const overtaker = await findOvertaker(scope, endpoint.id, delivery);
  return overtaker ? [...cautions, overtakenCaution(overtaker)] : cautions;
}

export const withCautions = <Row extends DeliveryRow>(
  scope: Scope,
  endpoint: Endpoint,
  rows: Row[],
) =>
  Promise.all(
    rows.map(async (row) => ({ ...row, cautions: await readCautions(scope, endpoint, row) })),
  );
