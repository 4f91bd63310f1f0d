import type { Attempt } from "@/domain/attempt";
import type { Result } from "@/domain/result";

/** What the rest of the console knows of Sursa. Times are milliseconds; null is "not given". */
export type SursaEndpoint = {
  id: string;
  url: string;
  /** active, paused, disabled, or Sursa's own word for something else. */
  status: string;
  description: string | null;
  eventTypes: string[] | null;
  payload: string | null;
  consecutiveFailures: number | null;
  previousSecretExpiresAt: number | null;
  createdAt: number | null;
};

export type SursaDelivery = {
  id: string;
  eventId: string;
  /** pending, succeeded, exhausted, or Sursa's own word for something else. */
  status: string;
  /** Oldest first. */
  attempts: Attempt[];
  eventType: string | null;
  sequence: number | null;
  nextAttemptAt: number | null;
  createdAt: number | null;
};

export type SursaEvent = {
  id: string;
  type: string;
  createdAt: number;
  orgId: string | null;
  objectType: string | null;
  objectId: string | null;
  /** The whole event as JSON text, with every number's digits intact. */
  json: string;
};

export type Page<T> = {
  /** In Sursa's order, which may be newest or oldest first. */
  rows: T[];
  /** For each row that was left out, what could not be read: field names, never values. */
  unreadable: string[];
  /** `broken` is a cursor that did not advance, or a full page with no cursor field at all. */
  next: { kind: "more"; cursor: string } | { kind: "end" } | { kind: "broken" };
};

export type SursaFailure = {
  kind:
    | "unreachable"
    | "timeout"
    | "rate-limited"
    | "bad-key"
    | "forbidden"
    | "not-found"
    | "missing-route"
    | "rejected"
    | "bad-cursor"
    | "server-error"
    | "redirected"
    | "too-large"
    | "unreadable"
    | "aborted";
  /** A sentence for a person. It never holds the key. */
  message: string;
  /** The write may have been carried out all the same. Always false for a read. */
  outcomeUnknown: boolean;
  /** With `rate-limited`, when a request may be sent again. */
  retryAt?: number;
};

/** `at` orders sightings: when a read was sent, or when a write's reply arrived. */
export type Reply<T> = Promise<Result<T, SursaFailure> & { at: number }>;

export type EndpointFields = {
  url: string;
  description: string;
  eventTypes: string[];
  payload: "full" | "thin";
};

/** The secret is the only copy, so it is kept even when the rest cannot be read. */
export type IssuedSecret = { secret: string; endpoint: SursaEndpoint | null };

/** A write that Sursa accepted gives null when its reply cannot be read. */
export type SursaClient = {
  listEndpoints(cursor?: string): Reply<Page<SursaEndpoint>>;
  getEndpoint(id: string): Reply<SursaEndpoint>;
  createEndpoint(fields: EndpointFields, idempotencyKey: string): Reply<IssuedSecret>;
  editEndpoint(id: string, changes: Partial<EndpointFields>): Reply<SursaEndpoint | null>;
  deleteEndpoint(id: string): Reply<null>;
  sendTest(id: string): Reply<Attempt | null>;
  resume(id: string): Reply<SursaEndpoint | null>;
  rotateSecret(id: string, overlapHours: number): Reply<IssuedSecret>;
  revokePreviousSecret(id: string): Reply<SursaEndpoint | null>;
  listDeliveries(endpointId: string, cursor?: string): Reply<Page<SursaDelivery>>;
  redeliver(endpointId: string, deliveryId: string): Reply<SursaDelivery | null>;
  listEvents(query: { since?: number; cursor?: string }): Reply<Page<SursaEvent>>;
  getEvent(id: string): Reply<SursaEvent>;
};

/** Who is calling. A person goes first, and sync may not use the budget's last fifth. */
export type Caller = "person" | "job" | "sync";
