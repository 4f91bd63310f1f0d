import { randomBytes } from "node:crypto";
import { Refusal } from "../refusal";
import { HOUR } from "../time";
import type { World } from "../world";

export type EndpointFields = {
  url: string;
  description: string;
  events: string[];
  payload: "full" | "thin";
};

export type Endpoint = Omit<EndpointFields, "events"> & {
  position: number;
  id: string;
  origin: string;
  /** A JSON array of types and patterns. */
  events: string;
  status: "active" | "paused" | "disabled";
  failures: number;
  /** The queue's one timer: nothing is sent to this endpoint before then. */
  dueAt: number;
  secret: string;
  previousSecret: string | null;
  overlapEndsAt: number | null;
  createdAt: number;
};

const newSecret = () => `whsec_${randomBytes(32).toString("base64url")}`;

const toColumns = (fields: Partial<EndpointFields>) => ({
  url: fields.url ?? null,
  origin: fields.url ? new URL(fields.url).origin : null,
  description: fields.description ?? null,
  events: fields.events ? JSON.stringify(fields.events) : null,
  payload: fields.payload ?? null,
});

export function findEndpoint({ store }: World, id: string) {
  return store.get<Endpoint>("SELECT * FROM endpoints WHERE id = ?", id);
}

export function requireEndpoint(world: World, id: string) {
  const endpoint = findEndpoint(world, id);
  if (!endpoint) throw new Refusal(404, "not_found", "No webhook has this id.");
  return endpoint;
}

/** Newest first. */
export function listEndpoints({ store }: World, before = Infinity, limit = -1) {
  return store.all<Endpoint>(
    "SELECT * FROM endpoints WHERE position < ? ORDER BY position DESC LIMIT ?",
    before,
    limit,
  );
}

export function createEndpoint({ store, now, random }: World, fields: EndpointFields) {
  return store.one<Endpoint>(
    `INSERT INTO endpoints (id, url, origin, description, events, payload, secret, createdAt, dueAt)
     VALUES (:id, :url, :origin, :description, :events, :payload, :secret, :now, :now) RETURNING *`,
    { ...toColumns(fields), id: `wh_${random.hex(12)}`, secret: newSecret(), now: now() },
  );
}

export function editEndpoint({ store }: World, id: string, changes: Partial<EndpointFields>) {
  store.run(
    `UPDATE endpoints SET url = coalesce(:url, url), origin = coalesce(:origin, origin),
       description = coalesce(:description, description), events = coalesce(:events, events),
       payload = coalesce(:payload, payload)
     WHERE id = :id`,
    { ...toColumns(changes), id },
  );
}

export function deleteEndpoint({ store }: World, id: string) {
  store.run("DELETE FROM endpoints WHERE id = ?", id);
}

export function resumeEndpoint({ store, now }: World, id: string) {
  store.run(
    `UPDATE endpoints SET status = 'active', failures = 0, dueAt = ?
     WHERE id = ? AND status != 'active'`,
    now(),
    id,
  );
}

export function rotateSecret({ store, now }: World, id: string, overlapHours: number) {
  store.run(
    "UPDATE endpoints SET previousSecret = secret, secret = ?, overlapEndsAt = ? WHERE id = ?",
    newSecret(),
    overlapHours > 0 ? now() + Math.round(overlapHours * HOUR) : null,
    id,
  );
}

export function revokePreviousSecret({ store }: World, id: string) {
  store.run("UPDATE endpoints SET previousSecret = NULL, overlapEndsAt = NULL WHERE id = ?", id);
}

export function runningOverlap({ now }: World, { previousSecret, overlapEndsAt }: Endpoint) {
  return previousSecret !== null && overlapEndsAt !== null && overlapEndsAt > now()
    ? { secret: previousSecret, endsAt: overlapEndsAt }
    : null;
}

export function validSecrets(world: World, endpoint: Endpoint) {
  const overlap = runningOverlap(world, endpoint);
  return overlap ? [endpoint.secret, overlap.secret] : [endpoint.secret];
}

export function bringTimersCloser({ store }: World, id: string, ms: number) {
  store.run(
    "UPDATE endpoints SET dueAt = dueAt - :ms, overlapEndsAt = overlapEndsAt - :ms WHERE id = :id",
    { id, ms },
  );
}
