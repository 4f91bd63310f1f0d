import { z } from "zod";
import { chartRanges, intervalStarts, type Charts } from "@/domain/charts";
import { succeed, type Result } from "@/domain/result";
import { findOwner, type Owner } from "@/server/endpoints/find-owner";
import { sursaId } from "@/server/input/sursa-id";
import { readRollups } from "@/server/rollups/read-rollups";
import { addCounts, ALL_ENDPOINTS, codesIn } from "@/server/rollups/tally";
import type { Scope } from "@/server/scope";
import { attemptFigures } from "./attempt-figures";
import { readMarks } from "./read-marks";

export const readChartsInput = z.object({
  endpointId: sursaId.optional(),
  range: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(["24h", "7d", "30d"], "The range is 24h, 7d or 30d."))
    .default("24h"),
});

/** Gives how many of today's pending deliveries count at a time: none once their endpoint is gone. */
async function readPending({ db }: Scope, { organizationId, endpointId }: Owner) {
  const queues = await db.endpoint.groupBy({
    by: "deletedAt",
    where: endpointId === ALL_ENDPOINTS ? { organizationId } : { id: endpointId },
    _sum: { pendingCount: true },
  });
  return (at: number) =>
    queues
      .filter(({ deletedAt }) => deletedAt === null || deletedAt >= at)
      .reduce((sum, queue) => sum + (queue._sum.pendingCount ?? 0), 0);
}

/** All four charts of an endpoint or the organization, from one rollup an interval. */
export async function readCharts(
  scope: Scope,
  { endpointId, range }: z.output<typeof readChartsInput>,
): Promise<Result<Charts>> {
  const found = await findOwner(scope, endpointId);
  if (!found.ok) return found;
  const owner = found.value;
  const { span } = chartRanges[range];
  const starts = intervalStarts(range, scope.now());
  const [from, to] = [Math.min(...starts), Math.max(...starts) + span];
  const keys = starts.map((start) => ({ series: range, endpointId: owner.endpointId, start }));
  const [countsOf, pendingAt, marksIn] = await Promise.all([
    readRollups(scope.db, owner.organizationId, keys),
    readPending(scope, owner),
    readMarks(scope, owner, from),
  ]);

  // The backlog is known for now, and is followed back through what was queued and what ended.
  const whole = { queued: 0, ended: 0 };
  const newestFirst = keys.toReversed().map((key) => {
    const [start, end, counts] = [key.start, key.start + span, countsOf(key)];
    const backlog = Math.max(0, pendingAt(end) - whole.queued + whole.ended);
    addCounts(whole, counts);
    return { start, end, ...attemptFigures(counts), backlog, marks: marksIn(start, end) };
  });
  return succeed({
    from,
    to,
    intervals: newestFirst.toReversed(),
    whole: attemptFigures(whole),
    codes: codesIn(whole).sort((a, b) => b.count - a.count || (a.code ?? 0) - (b.code ?? 0)),
  });
}
