import { TIME_GRAIN } from "@/domain/fate";
import { mergeSpans, type Span } from "@/domain/span";
import type { Context } from "@/server/context";
import { judgeEvents, type Judged } from "@/server/fates/judge-events";
import { readChronicles, type Chronicle } from "@/server/fates/read-chronicles";
import { walkFates } from "./walk-fates";

const allTime = { since: 0, until: Infinity };

/** Events that the endpoint missed while it was disabled and nobody has dismissed, oldest first. */
async function* walkNeverSent(context: Context, endpoint: Chronicle, within: Span = allTime) {
  const spans = endpoint.history.disabled.map(({ since, until }) => ({
    since: Math.max(since - TIME_GRAIN, within.since),
    until: Math.min(until, within.until),
  }));
  for (const span of mergeSpans(spans)) {
    for await (const batch of walkFates(context, endpoint, span)) {
      yield batch.flatMap(({ event, fate }) =>
        fate.kind === "never-sent" && !endpoint.isDismissed(event) ? event : [],
      );
    }
  }
}

export async function countNeverSent(
  context: Context,
  { id, organizationId }: { id: number; organizationId: number },
  within?: Span,
) {
  let count = 0;
  for (const endpoint of await readChronicles(context, organizationId, { id })) {
    for await (const events of walkNeverSent(context, endpoint, within)) count += events.length;
  }
  return count;
}

/**
 * For retention: our ids of those among `events` that some endpoint was never sent, and that nobody
 * has dismissed there. Call it outside a transaction.
 */
export async function findNeverSent(context: Context, organizationId: number, events: Judged[]) {
  const onceDisabled = await readChronicles(context, organizationId, {
    OR: [{ disablings: { some: {} } }, { versions: { some: { status: "disabled" } } }],
  });
  const judged = await judgeEvents(context, events, onceDisabled);
  return new Set(
    judged.flatMap(({ event, fates }) =>
      fates.some(({ kind, endpoint }) => kind === "never-sent" && !endpoint.isDismissed(event))
        ? event.id
        : [],
    ),
  );
}
