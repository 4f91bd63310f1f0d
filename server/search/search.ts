import { z } from "zod";
import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import type { Findings } from "@/domain/search";
import { toDeliveryRow } from "@/server/deliveries/delivery-row";
import { toEventRow } from "@/server/events/event-row";
import type { Scope } from "@/server/scope";
import { excerptOf } from "./excerpt";
import { findByWords, searchText } from "./find-by-words";

export const searchInput = z.object({ q: searchText.default("") });

const SHOWN = 6;

/** The ids that a search may mean: all of it, or a part, as in “card c1” or a pasted header. */
function idsIn(text: string) {
  const parts = text.split(/[\s"'`“”‘’#,;:?=()<>]+/).filter(Boolean);
  const ids = [text, ...parts.slice(0, 8).map((part) => part.replace(/\.$/, ""))];
  return [...new Set(ids.flatMap((id) => [id, id.toLowerCase()]))];
}

async function findDeliveries({ db, organization }: Scope, ids: string[], eventId: string | null) {
  const organizationId = organization.id;
  // The join is forced, so that each endpoint's index is asked in turn and none is scanned.
  const byId = await Promise.all(
    ids.map(
      (id) => db.$queryRaw<{ id: number }[]>`
        SELECT d."id" FROM "Endpoint" e CROSS JOIN "Delivery" d
        WHERE e."organizationId" = ${organizationId} AND d."endpointId" = e."id" AND d."sursaId" = ${id}
        LIMIT ${SHOWN}`,
    ),
  );
  const ofEvent =
    eventId === null
      ? []
      : await db.delivery.findMany({ where: { eventId }, select: { id: true } });
  const found = await db.delivery.findMany({
    where: { id: { in: [...byId.flat(), ...ofEvent].map(({ id }) => Number(id)) } },
    include: { endpoint: true },
  });
  return found
    .filter((row) => row.organizationId === organizationId)
    .slice(0, SHOWN)
    .map((row) => ({
      ...toDeliveryRow(row, row.endpoint),
      endpointName: endpointName(row.endpoint),
    }));
}

async function findMentions(scope: Scope, text: string) {
  const seek = await findByWords(scope, text);
  const events = await seek({ order: "desc", take: SHOWN });
  const mentions = [];
  for (const event of events) {
    const row = await scope.db.event.findUnique({
      where: { id: event.id },
      select: { json: true },
    });
    mentions.push({ ...toEventRow(event), excerpt: excerptOf(row?.json ?? "", text) });
  }
  return mentions;
}

/** Ids and words. Endpoints, pages and actions are few, and the palette matches them itself. */
export async function search(
  scope: Scope,
  { q }: z.output<typeof searchInput>,
): Promise<Result<Findings>> {
  const { db } = scope;
  const organizationId = scope.organization.id;
  const ids = idsIn(q);
  const omit = { json: true } as const;
  const events = await db.event.findMany({ where: { organizationId, sursaId: { in: ids } }, omit });
  const unknownEventId = events[0] ? null : (ids.findLast((id) => /^evt_\w+$/.test(id)) ?? null);

  const [deliveries, objects, mentions] = await Promise.all([
    findDeliveries(scope, ids, unknownEventId),
    Promise.all(
      ids.map((objectId) =>
        db.event.findFirst({
          where: { organizationId, objectId },
          orderBy: [{ createdAt: "desc" }, { id: "desc" }],
          omit,
        }),
      ),
    ),
    events[0] ? [] : findMentions(scope, q),
  ]);
  return succeed({
    events: events.map(toEventRow),
    deliveries,
    objects: objects.flatMap((event) => (event ? toEventRow(event) : [])),
    mentions,
    unknownEventId,
  });
}
