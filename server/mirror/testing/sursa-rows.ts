/** Rows as the Sursa client gives them, with every field filled in. */
export const sursaEndpoint = (id, fields = {}) => ({
  id,
  url: `https://receiver.example/${id}`,
  status: "active",
  description: null,
  eventTypes: ["card.*"],
  payload: "full",
  consecutiveFailures: 0,
  previousSecretExpiresAt: null,
  createdAt: 1,
  ...fields,
});

export const attempt = (startedAt, statusCode) => ({
  startedAt,
  statusCode,
  durationMs: 12,
  error: null,
  responseBody: null,
  responseCut: false,
});

export const nineFailures = (from) => Array.from({ length: 9 }, (_, i) => attempt(from + i, 503));

/** The delivery of event `n`, made at `n` seconds. */
export const sursaDelivery = (n, fields = {}) => ({
  id: `d${n}`,
  eventId: `evt_${n}`,
  status: "pending",
  attempts: [],
  eventType: "card.updated",
  sequence: n,
  nextAttemptAt: null,
  createdAt: n * 1000,
  ...fields,
});

export const sursaEvent = (n, fields = {}) => ({
  id: `evt_${n}`,
  type: "card.updated",
  createdAt: n * 1000,
  orgId: "1",
  objectType: "card",
  objectId: "c1",
  json: "{}",
  ...fields,
});
