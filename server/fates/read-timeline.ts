import { z } from "zod";
import type { EventPage, TimelineEntry } from "@/domain/event";
import { groupBy } from "@/domain/group-by";
import { succeed, type Result } from "@/domain/result";
import { findEvents } from "@/server/events/event-filter";
import { toEventRow } from "@/server/events/event-row";
import { sursaId } from "@/server/input/sursa-id";
import { cursorFields, seekPage } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { judgeEvents } from "./judge-events";
import { fateWriter, worstFirst } from "./put-in-words";
import { readChronicles } from "./read-chronicles";

export const timelineInput = z.object({ objectId: sursaId, ...cursorFields });

/** The endpoints that are named under each event. Its own page has them all. */
const NAMED = 5;
/** A page costs its events times the endpoints. */
const PAGE_SIZE = 20;

/** An object's events, newest first, each with its fates. */
export async function readTimeline(
  scope: Scope,
  { objectId, ...cursor }: z.output<typeof timelineInput>,
): Promise<Result<EventPage<TimelineEntry>>> {
  const [page, endpoints] = await Promise.all([
    seekPage(cursor, await findEvents(scope, { object: objectId }), PAGE_SIZE),
    readChronicles(scope, scope.organization.id),
  ]);
  const judged = (await judgeEvents(scope, page.rows, endpoints)).map(({ event, fates }) => {
    const named = fates
      .sort(worstFirst)
      .slice(0, NAMED)
      .filter(({ owed }) => owed);
    return { event, named, rest: fates.slice(named.length) };
  });
  const inWords = await fateWriter(
    scope,
    judged.flatMap(({ named }) => named),
  );
  const rows = judged.map(({ event, named, rest }) => ({
    ...toEventRow(event),
    fates: named.map(inWords),
    others: [...groupBy(rest, ({ kind }) => kind)].map(([kind, { length }]) => ({
      kind,
      count: length,
    })),
  }));
  return succeed({ ...page, rows });
}
