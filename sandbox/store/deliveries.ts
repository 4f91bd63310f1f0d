import { judgeAttempt, type Answer } from "../engine/retry-rules";
import { Refusal } from "../refusal";
import { toRfc3339 } from "../time";
import type { World } from "../world";
import { findEndpoint, type Endpoint } from "./endpoints";

export type Delivery = {
  id: number;
  endpointId: string;
  eventPosition: number;
  eventId: string;
  eventType: string;
  sequence: number;
  status: "pending" | "succeeded" | "exhausted";
  /** A JSON array, in the API's own form. */
  attempts: string;
  createdAt: number;
};

type Attempt = ReturnType<typeof toAttempt>;

const COLUMNS = "deliveries.*, events.id AS eventId, events.type AS eventType";
const WITH_EVENT = "JOIN events ON events.position = eventPosition";

export const attemptsOf = (delivery: Delivery) => JSON.parse(delivery.attempts) as Attempt[];

export function toAttempt(number: number, startedAt: number, endedAt: number, answer: Answer) {
  return {
    attempt: number,
    started_at: toRfc3339(startedAt),
    status_code: "status" in answer ? answer.status : null,
    duration_ms: Math.max(0, endedAt - startedAt),
    error: "error" in answer ? answer.error : null,
    response_body: "body" in answer ? answer.body : null,
  };
}

export function queueDelivery(
  { store, now }: World,
  {
    endpointId,
    eventPosition,
    sequence,
  }: Pick<Delivery, "endpointId" | "eventPosition" | "sequence">,
) {
  const { lastInsertRowid } = store.run(
    "INSERT INTO deliveries (endpointId, eventPosition, sequence, createdAt) VALUES (?, ?, ?, ?)",
    endpointId,
    eventPosition,
    sequence,
    now(),
  );
  return Number(lastInsertRowid);
}

export function requireDelivery({ store }: World, endpointId: string, id: number) {
  const delivery = store.get<Delivery>(
    `SELECT ${COLUMNS} FROM deliveries ${WITH_EVENT} WHERE deliveries.id = ? AND endpointId = ?`,
    id,
    endpointId,
  );
  if (!delivery) throw new Refusal(404, "not_found", "This webhook has no delivery with this id.");
  return delivery;
}

/** Newest first. */
export function listDeliveries(
  { store }: World,
  endpointId: string,
  before = Infinity,
  limit = -1,
) {
  return store.all<Delivery>(
    `SELECT ${COLUMNS} FROM deliveries INDEXED BY deliveries_by_endpoint ${WITH_EVENT}
     WHERE endpointId = ? AND deliveries.id < ? ORDER BY deliveries.id DESC LIMIT ?`,
    endpointId,
    before,
    limit,
  );
}

/** The head of the queue, which every other pending delivery waits behind. */
function findBlocker({ store }: World, endpointId: string) {
  return store.get<Delivery>(
    `SELECT ${COLUMNS} FROM deliveries INDEXED BY queue ${WITH_EVENT}
     WHERE endpointId = ? AND status = 'pending' ORDER BY deliveries.id LIMIT 1`,
    endpointId,
  );
}

/** What the endpoint is sent next, and when. Null while it is stopped or its queue is empty. */
export function nextAttempt(world: World, endpointId: string) {
  const endpoint = findEndpoint(world, endpointId);
  const delivery = endpoint?.status === "active" && findBlocker(world, endpointId);
  if (!delivery) return null;
  return { endpoint, delivery, dueAt: Math.max(endpoint.dueAt, delivery.createdAt) };
}

export function listDueEndpoints({ store }: World, by: number) {
  const due = store.all<{ id: string }>(
    `SELECT id FROM endpoints WHERE status = 'active' AND dueAt <= ? AND EXISTS (
       SELECT 1 FROM deliveries INDEXED BY queue
       WHERE endpointId = endpoints.id AND deliveries.status = 'pending')`,
    by,
  );
  return due.map(({ id }) => id);
}

/** Stores an attempt that has just ended, with all that the rules make follow from it. */
export function recordAttempt(world: World, delivery: Delivery, startedAt: number, answer: Answer) {
  const { store } = world;
  const endpoint = findEndpoint(world, delivery.endpointId);
  // Deleted while the request was out.
  if (!endpoint) return;

  const endedAt = world.now();
  const attempts = attemptsOf(delivery);
  attempts.push(toAttempt(attempts.length + 1, startedAt, endedAt, answer));
  const verdict = judgeAttempt(
    { number: attempts.length, failuresBefore: endpoint.failures, endedAt, answer },
    world.random,
  );
  store.atomically(() => {
    store.run(
      "UPDATE deliveries SET status = ?, attempts = ? WHERE id = ?",
      verdict.delivery,
      JSON.stringify(attempts),
      delivery.id,
    );
    store.run(
      "UPDATE endpoints SET status = ?, failures = ?, dueAt = ? WHERE id = ?",
      verdict.endpoint,
      verdict.failures,
      verdict.dueAt,
      endpoint.id,
    );
  });
}

/** Returns the delivery that will carry the event: a new one, or the blocker itself. */
export function redeliver(world: World, endpoint: Endpoint, delivery: Delivery) {
  if (delivery.status !== "pending") {
    if (endpoint.status === "disabled") {
      throw new Refusal(
        409,
        "webhook_disabled",
        "A disabled webhook queues nothing. Resume it first.",
      );
    }
    return requireDelivery(world, endpoint.id, queueDelivery(world, delivery));
  }
  if (findBlocker(world, endpoint.id)?.id !== delivery.id) {
    throw new Refusal(409, "delivery_waiting", "This delivery is waiting behind an earlier one.");
  }
  world.store.run("UPDATE endpoints SET dueAt = ? WHERE id = ?", world.now(), endpoint.id);
  return delivery;
}
