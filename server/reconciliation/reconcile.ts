import type { z } from "zod";
import { fateKinds, hasArrived, TIME_GRAIN, unsendableKinds, type FateKind } from "@/domain/fate";
import { verdictOf, type Gap, type Reconciliation } from "@/domain/reconciliation";
import { succeed, type Result } from "@/domain/result";
import type { Span } from "@/domain/span";
import { MINUTE } from "@/domain/time";
import { toEventRow } from "@/server/events/event-row";
import { loadEventHeads } from "@/server/events/load-events";
import { judgeEvents, type Judged } from "@/server/fates/judge-events";
import { fateWriter } from "@/server/fates/put-in-words";
import type { Chronicle } from "@/server/fates/read-chronicles";
import { compareKeys, cursorFields, toCursor } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { watchEndpoint } from "@/server/sync/watch-endpoint";
import { gapFilter, resolveGapFilter } from "./gap-filter";
import { settlePeriod } from "./settle-period";
import { walkFates } from "./walk-fates";

export const reconcileInput = gapFilter.extend({ after: cursorFields.after });
type Input = z.output<typeof reconcileInput>;

const PAGE_SIZE = 50;

/** Before `period`, and back to `earliest`, only gaps count: retention has left little else there. */
async function tally(
  scope: Scope,
  endpoint: Chronicle,
  period: Span,
  earliest: number,
  { reason, after }: Input,
) {
  let { since } = period;
  const totals = {
    compared: 0,
    owed: 0,
    arrived: 0,
    dismissed: 0,
    oldestUnsendableAt: null as number | null,
  };
  const counts = new Map<FateKind, number>();
  const listed: Judged[] = [];
  const isPastCursor = (event: Judged) => !after || compareKeys(event, after) > 0;

  for await (const batch of walkFates(scope, endpoint, { ...period, since: earliest })) {
    totals.compared += batch.length;
    for (const { event, fate } of batch.filter(({ fate }) => fate.owed)) {
      if (event.createdAt < period.since && hasArrived(fate)) continue;
      since = Math.min(since, event.createdAt);
      totals.owed++;
      if (hasArrived(fate)) {
        totals.arrived++;
        continue;
      }
      counts.set(fate.kind, (counts.get(fate.kind) ?? 0) + 1);
      if (fate.kind === "never-sent" && endpoint.isDismissed(event)) totals.dismissed++;
      if (unsendableKinds.includes(fate.kind)) totals.oldestUnsendableAt ??= event.createdAt;
      const isWanted = (reason ?? fate.kind) === fate.kind && isPastCursor(event);
      if (isWanted && listed.length <= PAGE_SIZE) listed.push(event);
    }
  }
  const reasons = fateKinds.flatMap((kind) => {
    const count = counts.get(kind);
    return count ? { kind, count } : [];
  });
  return { ...totals, period: { ...period, since }, reasons, listed };
}

async function describeGaps(scope: Scope, endpoint: Chronicle, listed: Judged[]): Promise<Gap[]> {
  const ids = listed.map(({ id }) => id);
  const events = await loadEventHeads(scope, ids);
  const gaps = (await judgeEvents(scope, events, [endpoint])).flatMap(({ event, fates }) =>
    fates.map((fate) => ({ event, fate })),
  );
  const inWords = await fateWriter(
    scope,
    gaps.map(({ fate }) => fate),
  );
  return gaps.map(({ event, fate }) => ({
    event: toEventRow(event),
    fate: inWords(fate),
    dismissed: fate.kind === "never-sent" && endpoint.isDismissed(event),
  }));
}

/** Compares an endpoint's subscribed events in a period with those that it accepted. */
export async function reconcile(scope: Scope, input: Input): Promise<Result<Reconciliation>> {
  const resolved = await resolveGapFilter(scope, input);
  if (!resolved.ok) return resolved;
  const { row, endpoint, asked } = resolved.value;
  const { db, settings } = scope;
  const { organizationId, firstSeenAt, createdAt } = row;
  const exists = row.deletedAt === null;

  const [feedRead, oldest] = await Promise.all([
    db.readPeriod.findMany({ where: { organizationId, endpointId: null } }),
    db.event.findFirst({
      where: { organizationId },
      orderBy: { createdAt: "asc" },
      select: { createdAt: true },
    }),
    exists && watchEndpoint(scope, row),
  ]);
  const { period, blindSpots } = settlePeriod(asked, {
    now: scope.now(),
    lag: Math.max(MINUTE, 3 * settings.syncIntervalMs),
    oldestEventAt: oldest?.createdAt ?? null,
    feedRead,
    history: endpoint.history,
  });
  const earliest = Math.max(asked.since, (createdAt ?? 0) - TIME_GRAIN);
  const { listed, ...totals } = await tally(scope, endpoint, period, earliest, input);
  const page = listed.slice(0, PAGE_SIZE);

  return succeed({
    endpoint: { id: row.sursaId, exists },
    verdict: verdictOf(totals.reasons, blindSpots),
    ...totals,
    blindSpots,
    watchedSince: Math.max(earliest, period.since) < firstSeenAt - MINUTE ? firstSeenAt : null,
    gaps: await describeGaps(scope, endpoint, page),
    next: listed.length > PAGE_SIZE ? toCursor(page.at(-1)) : null,
  });
}
