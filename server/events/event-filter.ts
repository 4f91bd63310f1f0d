import { z } from "zod";
import { isSubscribed, splitEventTypes } from "@/domain/event-types";
import type { Prisma } from "@/server/database/generated/sqlite/client";
import { sursaId } from "@/server/input/sursa-id";
import { storableText } from "@/server/input/typed-text";
import { type Seek, seekAmong } from "@/server/lists/keyset";
import { periodBounds, periodFields } from "@/server/lists/period";
import type { Scope } from "@/server/scope";
import { findByWords, searchText } from "@/server/search/find-by-words";
import type { EventHead } from "./event-row";
import { listEventTypes } from "./list-event-types";

export const eventFilter = z.object({
  q: searchText.optional(),
  /** Types and patterns, of which any one may match. */
  type: storableText.optional(),
  object: sursaId.optional(),
  ...periodFields,
});

export type EventFilter = z.output<typeof eventFilter>;

async function typesIn(scope: Scope, text = "") {
  const patterns = splitEventTypes(text);
  if (patterns.length === 0 || patterns.includes("*")) return null;
  return (await listEventTypes(scope)).filter((type) => isSubscribed(patterns, type.toLowerCase()));
}

/** Gives slices of the events that pass a filter, each through an index that is in time order. */
export async function findEvents(scope: Scope, filter: EventFilter): Promise<Seek<EventHead>> {
  const { q, object: objectId } = filter;
  const types = await typesIn(scope, filter.type);
  const createdAt = periodBounds(filter, scope.now());
  if (q) return findByWords(scope, q, { types, objectId, createdAt });

  // Given several types at once, a database either sorts all their events or scans past all others.
  // The double negative keeps an object's few events from being sought through the index of types.
  const branches: Prisma.EventWhereInput[] = !types
    ? [{ objectId }]
    : objectId
      ? [{ objectId, NOT: { type: { notIn: types } } }]
      : types.map((type) => ({ type }));
  return seekAmong(
    branches.map(
      (branch) =>
        ({ where, ...slice }) =>
          scope.db.event.findMany({
            where: { organizationId: scope.organization.id, createdAt, AND: [branch, where] },
            omit: { json: true },
            ...slice,
          }),
    ),
  );
}
