import { TEST_EVENT_TYPE } from "../event-json";
import { markPoison, type Receiver } from "../store/receivers";
import type { World } from "../world";

const ERROR_BODIES = {
  400: "Invalid signature",
  401: '{"error":"unauthorized"}',
  403: '{"error":"forbidden"}',
  404: "Cannot POST to this path",
  410: '{"error":"This integration has been shut down."}',
  413: "Request body too large",
  429: '{"error":"Too many requests"}',
  500: '{"error":"could not connect to the database: too many connections"}',
  503: "<html><body><h1>503 Service Unavailable</h1><p>No healthy upstream.</p></body></html>",
};
type Status = keyof typeof ERROR_BODIES;

export const MODES = [
  ...(["ok", "slow", "flaky", "poison", "stale-secret", "timeout", "closed", "redirect"] as const),
  ...(Object.keys(ERROR_BODIES) as `${Status}`[]),
];
export type Mode = (typeof MODES)[number];

type Reaction =
  | { kind: "accept"; delayMs: number }
  | { kind: "refuse"; status: number; body: string; headers?: Record<string, string> }
  | { kind: "hang" }
  | { kind: "close" };

const accept: Reaction = { kind: "accept", delayMs: 0 };

const refuse = (status: Status): Reaction => ({
  kind: "refuse",
  status,
  body: ERROR_BODIES[status],
  headers: status === 429 ? { "Retry-After": "600" } : undefined,
});

/** What a receiver does with an event, on the wire and in seeded history alike. */
export function react(
  world: World,
  receiver: Receiver,
  event: { id: string; type: string },
): Reaction {
  switch (receiver.mode) {
    case "ok":
    case "stale-secret":
      return accept;
    case "slow":
      return { kind: "accept", delayMs: world.random.between(1500, 4000) };
    case "flaky":
      return world.random.fraction() < 0.2 ? refuse(500) : accept;
    case "poison":
      if (event.type === TEST_EVENT_TYPE) return accept;
      if (receiver.poisonEventId && receiver.poisonEventId !== event.id) return accept;
      markPoison(world, receiver, event.id);
      return { kind: "refuse", status: 422, body: '{"error":"A field in data is out of range."}' };
    case "timeout":
      return { kind: "hang" };
    case "closed":
      return { kind: "close" };
    case "redirect":
      return { kind: "refuse", status: 301, body: "Moved", headers: { Location: "/moved" } };
    default:
      return refuse(Number(receiver.mode) as Status);
  }
}
