import { setImmediate as letOthersRun } from "node:timers/promises";
import type { z } from "zod";
import { poisonCaution } from "@/domain/caution";
import { isPending } from "@/domain/delivery-state";
import { groupBy } from "@/domain/group-by";
import type { ReplayPreview } from "@/domain/replay";
import { succeed, type Result } from "@/domain/result";
import { SECOND } from "@/domain/time";
import { actorName } from "@/server/audit/audit-entry";
import { upsertRows } from "@/server/database/upsert-rows";
import { toDeliveryRow } from "@/server/deliveries/delivery-row";
import { endpointSummarizer, withQueue } from "@/server/endpoints/summarize-endpoint";
import { isLikelyPoison } from "@/server/incidents/is-likely-poison";
import { compareKeys } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { isHeld } from "./endpoint-signs";
import { matchDeliveries, type Match, type replaySet } from "./match-deliveries";

const ITEMS_PER_WRITE = 500;
/** Each preview saves its whole set, so a person keeps only their latest few. */
const PREVIEWS_KEPT = 3;

/** One delivery for each event that is not in the queue already, in the order of the events. */
function oncePerEvent(matches: Match[]) {
  const byTime = matches.toSorted(compareKeys);
  const events = [...groupBy(byTime, (match) => match.eventId).values()];
  const unqueued = events.filter((own) => !own.some(({ state }) => isPending(state)));
  const picked = unqueued.flatMap((own) => own.at(-1) ?? []);
  // A redelivery is late by its time, but keeps its event's sequence.
  if (picked.every(({ sequence }) => sequence !== null)) {
    picked.sort((a, b) => (a.sequence ?? 0) - (b.sequence ?? 0));
  }
  return { picked, queued: events.length - picked.length, repeats: matches.length - events.length };
}

async function findPoison(scope: Scope, picked: Match[]) {
  const poison = new Set<number>();
  for (const { id } of picked.filter(({ state }) => state === "exhausted")) {
    const row = await scope.db.delivery.findUnique({ where: { id }, include: { endpoint: true } });
    if (row && (await isLikelyPoison(scope, row.endpointId, toDeliveryRow(row, row.endpoint)))) {
      poison.add(id);
    }
  }
  return poison;
}

async function savePart(scope: Scope, jobId: number, endpointId: number, picked: Match[]) {
  const { db, organization } = scope;
  const poison = await findPoison(scope, picked);
  const part = { jobId, endpointId, since: scope.now(), itemCount: picked.length };
  const { id: partId } = await db.jobPart.create({
    data: { organizationId: organization.id, step: "preview", ...part },
  });
  const items = picked.map(({ id, sursaId, eventId, eventType, sequence }, index) => ({
    ...{ partId, position: index + 1, deliveryId: sursaId, eventId, eventType, sequence },
    state: poison.has(id) ? ("omitted" as const) : ("planned" as const),
    note: poison.has(id) ? poisonCaution.text : null,
  }));
  for (let from = 0; from < items.length; from += ITEMS_PER_WRITE) {
    await upsertRows(
      db,
      "JobItem",
      ["partId", "position"],
      items.slice(from, from + ITEMS_PER_WRITE),
    );
    await letOthersRun();
  }
  return poison.size;
}

async function saveJob({ db, organization, actor, now }: Scope, source: string) {
  const own = { organizationId: organization.id, createdBy: actorName(actor), startedAt: null };
  const older = await db.job.findMany({
    where: own,
    orderBy: { id: "desc" },
    skip: PREVIEWS_KEPT - 1,
  });
  await db.job.deleteMany({ where: { ...own, id: { in: older.map(({ id }) => id) } } });
  return db.job.create({ data: { ...own, kind: "replay", source, createdAt: now() } });
}

/** Saves the set as a job that has not started, so that exactly what was counted is what runs. */
export async function previewReplay(
  scope: Scope,
  set: z.output<typeof replaySet>,
): Promise<Result<ReplayPreview>> {
  const found = await matchDeliveries(scope, set);
  if (!found.ok) return found;
  const { matches, source } = found.value;
  const { id: jobId } = await saveJob(scope, source);
  const summarize = await endpointSummarizer(scope);

  const counts = { count: 0, poison: 0, queued: 0, repeats: 0, leastMs: 0 };
  const preview: ReplayPreview = { jobId, source, endpoints: [], held: [], ...counts };
  for (const [id, own] of groupBy(matches, (match) => match.endpointId)) {
    const endpoint = await summarize(
      await scope.db.endpoint.findUniqueOrThrow({ where: { id }, include: withQueue }),
    );
    const share = { id: endpoint.id, name: endpoint.name };
    if (isHeld(endpoint)) {
      preview.held.push({ ...share, state: endpoint.state, count: own.length });
      continue;
    }
    const { picked, queued, repeats } = oncePerEvent(own);
    const poison = picked.length > 0 ? await savePart(scope, jobId, id, picked) : 0;
    const count = picked.length - poison;
    if (count > 0) preview.endpoints.push({ ...share, count });
    preview.count += count;
    preview.poison += poison;
    preview.queued += queued;
    preview.repeats += repeats;
  }
  preview.endpoints.sort((a, b) => b.count - a.count);
  preview.leastMs = (preview.count / scope.settings.requestsPerSecond) * SECOND;
  return succeed(preview);
}
