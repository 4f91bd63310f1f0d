import { DeliveryReader } from "./delivery-reader";
import { record, type SyncRun } from "./sync-run";
import type { Task, WalkEnd } from "./walk-list";

/**
 * Takes the walk through all of an endpoint's deliveries further, from where it was left: until
 * the queue is known, which is an endpoint's first reading, or to the end.
 */
export async function* continueHistory(
  reader: DeliveryReader,
  until: "queue" | "end",
): Task<WalkEnd> {
  const { walkCursor, stopAtId } = reader.sync;
  if (walkCursor !== null && stopAtId !== null) reader.marks.stopAtId ??= stopAtId;

  const end = yield* reader.walk(walkCursor, async (page) => {
    if (until === "queue") reader.mark(page);
    const isStart = page.cursor === null;
    await reader.save({
      ...(until === "queue" && reader.marks),
      ...(isStart && { walkStartedAt: page.at }),
      ...(isStart && until === "queue" && { history: "reading" }),
      ...(isStart && page.unreadable.length === 0 && { warning: null }),
      // The last page stays as the place to go on from, until the end is recorded below.
      walkCursor: page.next.kind === "more" ? page.next.cursor : page.cursor,
      walkSkipped: (isStart ? 0 : reader.sync.walkSkipped) + page.unreadable.length,
    });
    return until === "queue" && reader.isPastQueue && page.next.kind === "more";
  });
  if (end === "stopped" && !reader.understoodNothing) return end;

  const { walkStartedAt: at, walkSkipped } = reader.sync;
  const isComplete = at !== null && end === "end" && walkSkipped === 0;
  if (isComplete) {
    await record(reader.run, { kind: "period-read", endpointId: reader.endpoint.id, since: 0, at });
  }
  await reader.save({ history: isComplete ? "complete" : "incomplete", walkCursor: null });
  return end;
}

export async function* walkHistory(run: SyncRun, endpointId: number): Task {
  yield* continueHistory(await DeliveryReader.open(run, endpointId), "end");
}
