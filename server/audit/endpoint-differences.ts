import type { AuditAction } from "@/domain/audit-actions";
import { isStopped } from "@/domain/endpoint-state";
import { maskUrl } from "@/domain/mask-url";
import { MINUTE, SECOND } from "@/domain/time";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { EndpointFields } from "@/server/sursa/sursa-client";

/** The things about an endpoint that only a person or a script changes, never Sursa by itself. */
export type Aspect = keyof EndpointFields | "created" | "deleted" | "resumed" | "secret";

/** `value` is the new one, as `comparable` writes it. */
export type Difference = { aspect: Aspect; value?: string; action: AuditAction; detail?: string };

/** How far Sursa's clock may be from ours. Its signatures allow the same. */
export const CLOCK_SKEW = 5 * MINUTE;

/** A field's value, whichever way Sursa spells it back. */
export const comparable = {
  url: (url: string) => URL.parse(url)?.href ?? url,
  description: (text: string) => text.trim(),
  eventTypes: (types: string[]) => [...new Set(types)].sort().join(", "),
  payload: (payload: string) => payload,
};

/** Leaves out what Sursa did not give. An endpoint that was added by its id has no URL yet. */
const fieldsOf = ({ url, description, eventTypes, payload }: Endpoint) => ({
  url: url ? comparable.url(url) : null,
  description: description && comparable.description(description),
  eventTypes: eventTypes && comparable.eventTypes(JSON.parse(eventTypes)),
  payload,
});

function describeMove(from: string, to: string) {
  const [before, after] = [maskUrl(from), maskUrl(to)];
  return before === after
    ? `The credentials or query values of ${after} changed.`
    : `URL from ${before} to ${after}.`;
}

const edits = [
  ["url", "endpoint.move-outside", describeMove],
  ["description", "endpoint.edit", (from, to) => `Description from “${from}” to “${to}”.`],
  ["eventTypes", "endpoint.edit", (from, to) => `Events from ${from} to ${to}.`],
  ["payload", "endpoint.edit", (from, to) => `Payload from ${from} to ${to}.`],
] as const satisfies [keyof EndpointFields, AuditAction, (from: string, to: string) => string][];

/** A secret itself is never seen. The end of its overlap moves when it is rotated or revoked. */
function secretAction(before: number | null, after: number | null, at: number): AuditAction | null {
  if (Math.abs((before ?? 0) - (after ?? 0)) <= SECOND) return null;
  const isLive = (endsAt: number | null) => endsAt !== null && endsAt > at + CLOCK_SKEW;
  if (isLive(before) && !isLive(after)) return "secret.revoke-previous";
  return after === null ? null : "secret.rotate";
}

export function differencesOf(before: Endpoint, after: Endpoint, at: number): Difference[] {
  const [old, fresh] = [fieldsOf(before), fieldsOf(after)];
  const differences = edits.flatMap(([aspect, action, describe]): Difference[] => {
    const [from, value] = [old[aspect], fresh[aspect]];
    if (from === null || value === null || from === value) return [];
    return [{ aspect, value, action, detail: describe(from, value) }];
  });
  if (isStopped(before.status) && after.status === "active") {
    const detail = `It was ${before.status}.`;
    differences.push({ aspect: "resumed", action: "endpoint.resume", detail });
  }
  // Of an endpoint that was only an id until now, nothing was known.
  const action =
    before.url && secretAction(before.previousSecretExpiresAt, after.previousSecretExpiresAt, at);
  return action ? [...differences, { aspect: "secret", action }] : differences;
}

export const creationOf = ({ url }: Endpoint): Difference => ({
  aspect: "created",
  value: comparable.url(url),
  action: "endpoint.create",
  detail: `URL ${maskUrl(url)}.`,
});
