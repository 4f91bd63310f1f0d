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
  const { deliveriesReadAt, seenAt } = reader.endpoint;
  const { followedAt } = reader.sync;
  const missing = await readMissingRoutes(run.context, run.lease.organizationId);
  const hasRoute = !missing.includes("read-endpoint");
  // The list comes once a cycle, which is too seldom for a person who waits for an outcome.
  const isAwaited = hasRoute && reason === "followed";

  if (isAwaited && seenAt < followedAt) yield* readItself(reader);
  yield* readQueue(reader);
  if ((isAwaited && reader.hasBroughtChanges) || (hasRoute && missing.includes("list-endpoints"))) {
    yield* readItself(reader);
  }

  const isAfterAction = followedAt >= (deliveriesReadAt ?? Infinity);
  if (reader.sync.trouble === null && (reason === "sweep" || isAfterAction)) {
    yield* recheckUndelivered(reader);
  }
  return reader;
}

async function* readItself({ run, endpoint, startedAt }: DeliveryReader): Task {
  const reply = await run.sursa.getEndpoint(endpoint.sursaId);
  if (reply.ok) {
    const { value, at } = reply;
    await record(run, { kind: "endpoints", endpoints: [value], wholeList: false, at });
  } else {
    // When its deliveries were just listed, a 404 is about the route.
    const { kind } = reply.failure;
    if (kind === "missing-route" || (kind === "not-found" && startedAt !== null)) {
      await noteMissingRoute(run.context, run.lease.organizationId, "read-endpoint", run.lease);
    }
  }
  yield "called";
}
