import type { Event } from "./store/events";
import { toRfc3339 } from "./time";

const API_VERSION = "1.60.0";
export const TEST_EVENT_TYPE = "webhook.test";

type Envelope = { sequence: number; payload: "full" | "thin"; test: boolean };

/** An event as the feed shows it or, given an envelope, as the body of a delivery. */
export function eventJson(event: Event, orgId: number, envelope?: Envelope) {
  const json = JSON.stringify;
  const members = {
    id: json(event.id),
    type: json(event.type),
    created_at: json(toRfc3339(event.createdAt).replace(".000", "")),
    org_id: json(orgId),
    api_version: json(API_VERSION),
    sequence: envelope && json(envelope.sequence),
    object: event.object,
    payload: envelope && json(envelope.payload),
    data: envelope?.payload === "thin" ? undefined : event.data,
    test: envelope && json(envelope.test),
  };
  const present = Object.entries(members).filter(([, value]) => value !== undefined);
  return `{${present.map(([name, value]) => `"${name}":${value}`).join(",")}}`;
}
