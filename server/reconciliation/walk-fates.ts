import { setImmediate as nextTurn } from "node:timers/promises";
import type { DeliveryState } from "@/domain/delivery-state";
import { fateOf } from "@/domain/fate";
import { groupBy } from "@/domain/group-by";
import type { Span } from "@/domain/span";
import type { Context } from "@/server/context";
import type { Judged } from "@/server/fates/judge-events";
import type { Chronicle } from "@/server/fates/read-chronicles";

const BATCH = 1000;

type Pair = Judged & { state: DeliveryState | null };

/** The fate at one endpoint of every event in a period, oldest first, a batch at a time. */
export async function* walkFates({ db }: Context, endpoint: Chronicle, { since, until }: Span) {
  const end = Math.min(until, Number.MAX_SAFE_INTEGER);
  let after = { createdAt: since, id: 0 };
  for (;;) {
    const pairs = await db.$queryRaw<Pair[]>`
      SELECT e.*, CAST(d."state" AS TEXT) AS "state"
      FROM (
        SELECT "id", "sursaId", "type", "createdAt" FROM "Event"
        WHERE "organizationId" = ${endpoint.organizationId}
          AND "createdAt" >= ${after.createdAt} AND "createdAt" < ${end}
          AND ("createdAt" > ${after.createdAt} OR "id" > ${after.id})
        ORDER BY "createdAt", "id" LIMIT ${BATCH}
      ) e
      LEFT JOIN "Delivery" d ON d."eventId" = e."sursaId" AND d."endpointId" = ${endpoint.id}
      ORDER BY e."createdAt", e."id"`;
    const batch = [...groupBy(pairs, (pair) => Number(pair.id))].map(([id, rows]) => {
      const { sursaId, type, createdAt } = rows[0];
      const event = { id, sursaId, type, createdAt };
      const deliveries = rows.flatMap(({ state }) => (state === null ? [] : { state }));
      return { event, fate: fateOf(event, endpoint.history, deliveries) };
    });
    yield batch;
    if (batch.length < BATCH) return;
    after = batch.at(-1)!.event;
    // SQLite answers without ever giving up the thread, and pages must be served meanwhile.
    await nextTurn();
  }
}
