import { DeliveryReader } from "./delivery-reader";
import { noteMissingRoute, readMissingRoutes } from "./note-missing-route";
import { readQueue, recheckUndelivered } from "./read-queue";
import type { Reason } from "./reasons";
import { record, type SyncRun } from "./sync-run";
import type { Task } from "./walk-list";

/** Brings one endpoint up to date, and returns its reader for what that has learned. */
export async function* readEndpoint(
  run: SyncRun,
  endpointId: number,
  reason: Reason,
): Task<DeliveryReader> {
  const reader = await DeliveryReader.open(run, endpointId);
  yield* readQueue(reader);

  const { deliveriesReadAt, seenAt } = reader.endpoint;
  const { followedAt, trouble } = reader.sync;
  const isAfterAction = followedAt >= (deliveriesReadAt ?? 0);
  const missing = await readMissingRoutes(run.context, run.lease.organizationId);
  // The list comes once a cycle, which is too seldom for a person who waits for an outcome.
  const isAwaited = reason === "followed" && (reader.hasBroughtChanges || seenAt < followedAt);
  if ((isAwaited || missing.includes("list-endpoints")) && !missing.includes("read-endpoint")) {
    await readItself(run, reader.endpoint.sursaId, trouble === null);
    yield "called";
  }
  if (trouble === null && (reason === "sweep" || isAfterAction)) yield* recheckUndelivered(reader);
  return reader;
}

async function readItself(run: SyncRun, sursaId: string, exists: boolean) {
  const reply = await run.sursa.getEndpoint(sursaId);
  if (reply.ok) {
    await record(run, {
      kind: "endpoints",
      endpoints: [reply.value],
      wholeList: false,
      at: reply.at,
    });
    return;
  }
  // Its deliveries were just listed, so a 404 is about the route.
  const { kind } = reply.failure;
  if (kind === "missing-route" || (kind === "not-found" && exists)) {
    await noteMissingRoute(run.context, run.lease.organizationId, "read-endpoint");
  }
}
