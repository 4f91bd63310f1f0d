import { MINUTE } from "../time";

export const NOW = Date.parse("2026-10-05T10:00:00Z");

/** An endpoint that is blocked after one 500, with two more events behind the blocker. */
export const blockedEndpoint = (fields = {}, headFields = {}) => {
  const last = { startedAt: NOW, statusCode: 500, error: null, durationMs: 20, ...fields.last };
  return {
    id: "wh_1",
    name: "Help center",
    state: "blocked",
    status: "active",
    backlog: { count: 3, basis: "listed" },
    exhaustedCount: 0,
    retired: null,
    failuresInARow: 1,
    readAt: NOW,
    head: {
      eventType: "card.updated",
      sequence: 7,
      createdAt: NOW - 10 * MINUTE,
      attemptCount: 1,
      last,
      nextAttempt: { at: NOW + MINUTE, estimated: false },
      ...headFields,
    },
    ...fields,
    last,
  };
};

export const incidentOn = (host, cause = "server-error", fields = {}) => ({
  endpoint: blockedEndpoint(fields),
  host,
  diagnosis: { cause, summary: `It is ${cause}.`, evidence: [], fix: "Mend it." },
});
