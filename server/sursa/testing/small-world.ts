import { randomBytes } from "node:crypto";
import { isSuccess } from "@/domain/attempt";
import type { Dialect } from "./dialect";

type Event = {
  id: string;
  type: string;
  created_at: string;
  org_id: number;
  api_version: string;
  object: { type: string; id: number };
  data: unknown;
};

export type Delivery = {
  id: string;
  event: Event;
  sequence: number;
  status: "pending" | "succeeded" | "exhausted";
  attempts: { startedAt: string; code: number }[];
  attemptsLeft: number;
  createdAt: string;
};

export type Endpoint = {
  id: string;
  url: string;
  description: string;
  events: string[];
  status: "active" | "paused" | "disabled";
  failures: number;
  secret: string;
  previousSecretExpiresAt: string | null;
  /** Oldest first. */
  deliveries: Delivery[];
  queue: Delivery[];
  /** What its receiver answers. Set it to break or mend the receiver. */
  answers: number;
  /** The ids of the events that its receiver accepted, in order. */
  received: string[];
};

const untried = { status: "pending", attemptsLeft: 9 } as const;

export const newSecret = () => `whsec_${randomBytes(32).toString("base64url")}`;

/** Sursa's documented rules, with no clock and no network: a retry happens when a test asks. */
export function smallWorld(dialect: Dialect) {
  const endpoints: Endpoint[] = [];
  const events: Event[] = [];
  let lastId = dialect.numericIds ? 2n ** 53n : 0n;
  let lastTime = 0;
  const newId = (prefix: string) => `${dialect.numericIds ? "" : prefix}${++lastId}`;
  const tick = () => new Date((lastTime = Math.max(lastTime + 1, Date.now()))).toISOString();

  /** Attempts the head of the queue, and goes on for as long as deliveries end. */
  function attempt(endpoint: Endpoint) {
    for (let head; endpoint.status === "active" && (head = endpoint.queue[0]);) {
      const accepted = isSuccess(endpoint.answers);
      head.attempts.push({ startedAt: tick(), code: endpoint.answers });
      head.attemptsLeft -= 1;
      endpoint.failures = accepted ? 0 : endpoint.failures + 1;
      if (endpoint.failures >= 10) endpoint.status = "paused";
      if (endpoint.answers === 410) endpoint.status = "disabled";
      if (accepted) endpoint.received.push(head.event.id);
      else if (head.attemptsLeft > 0) return;
      head.status = accepted ? "succeeded" : "exhausted";
      endpoint.queue.shift();
    }
  }

  function enqueue(endpoint: Endpoint, delivery: Delivery) {
    Object.assign(delivery, untried);
    if (endpoint.queue.push(delivery) === 1) attempt(endpoint);
    return delivery;
  }

  function addDelivery(endpoint: Endpoint, event: Event, sequence: number) {
    const fields = { id: newId("dl_"), event, sequence, attempts: [], createdAt: tick() };
    const delivery: Delivery = { ...fields, ...untried };
    endpoint.deliveries.push(delivery);
    return enqueue(endpoint, delivery);
  }

  const isSubscribed = ({ events }: Endpoint, type: string) =>
    events.some((name) =>
      name.endsWith("*") ? type.startsWith(name.slice(0, -1)) : name === type,
    );

  return {
    endpoints,
    events,
    tick,

    addEndpoint(fields: Partial<Endpoint> = {}) {
      const endpoint: Endpoint = {
        id: newId("wh_"),
        url: "https://receiver.example/hook",
        description: "",
        events: ["*"],
        status: "active",
        failures: 0,
        secret: newSecret(),
        previousSecretExpiresAt: null,
        deliveries: [],
        queue: [],
        answers: 200,
        received: [],
        ...fields,
      };
      endpoints.push(endpoint);
      return endpoint;
    },

    publish(type = "card.updated", data: unknown = {}) {
      const event: Event = {
        id: `evt_${randomBytes(16).toString("hex")}`,
        type,
        created_at: tick(),
        org_id: 1,
        api_version: "1.60.0",
        object: { type: "card", id: events.length + 1 },
        data,
      };
      events.push(event);
      for (const endpoint of endpoints) {
        if (endpoint.status === "disabled" || !isSubscribed(endpoint, type)) continue;
        addDelivery(endpoint, event, endpoint.deliveries.length + 1);
      }
      return event;
    },

    /** With two events queued at a failing receiver, eight retries exhaust one and pause it. */
    retry(endpoint: Endpoint, times = 1) {
      for (let made = 0; made < times; made++) attempt(endpoint);
    },

    redeliver: (endpoint: Endpoint, delivery: Delivery) =>
      dialect.reusesDeliveries
        ? enqueue(endpoint, delivery)
        : addDelivery(endpoint, delivery.event, delivery.sequence),
  };
}
