import { setMaxListeners } from "node:events";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import { signatureHeaders } from "@/receiver/src/sign";
import { eventJson, TEST_EVENT_TYPE } from "../event-json";
import {
  attemptsOf,
  listDueEndpoints,
  nextAttempt,
  recordAttempt,
  toAttempt,
} from "../store/deliveries";
import { bringTimersCloser, listEndpoints, validSecrets, type Endpoint } from "../store/endpoints";
import { eventAt, stampEvent, type Event } from "../store/events";
import { SECOND } from "../time";
import type { World } from "../world";
import { postRequest, type Transport } from "./post-request";

// Timers are polled, not set, so that they work the same on an injected clock.
const TICK_MS = 100;

type Numbers = { delivery: number; attempt: number; sequence: number };

export type Engine = ReturnType<typeof startEngine>;

/** Works through each endpoint's queue, one request at a time, and all endpoints at once. */
export function startEngine(world: World, transport: Transport) {
  const stopping = new AbortController();
  setMaxListeners(0, stopping.signal);
  const draining = new Map<string, Promise<void>>();

  function send(endpoint: Endpoint, event: Event, numbers: Numbers, kind: "live" | "test") {
    const { sequence } = numbers;
    const envelope = { sequence, payload: endpoint.payload, test: kind === "test" };
    const body = eventJson(event, world.orgId, envelope);
    const secrets = validSecrets(world, endpoint);
    const timestamp = Math.floor(world.now() / SECOND);
    const headers = {
      "Content-Type": "application/json",
      ...signatureHeaders({ secrets, id: event.id, timestamp, body }),
      "X-KB-Event-Id": event.id,
      "X-KB-Event": event.type,
      "X-KB-Delivery": String(numbers.delivery),
      "X-KB-Attempt": String(numbers.attempt),
      "X-KB-Sequence": String(sequence),
    };
    return postRequest(transport, { url: new URL(endpoint.url), headers, body }, stopping.signal);
  }

  async function sendWhatIsDue(endpointId: string) {
    for (;;) {
      // A refused address fails without any I/O, and must not starve the API.
      await yieldToOthers();
      const next = stopping.signal.aborted ? null : nextAttempt(world, endpointId);
      const startedAt = world.now();
      if (!next || next.dueAt > startedAt) return;

      const { endpoint, delivery } = next;
      const attempt = attemptsOf(delivery).length + 1;
      const numbers = { delivery: delivery.id, attempt, sequence: delivery.sequence };
      const answer = await send(endpoint, eventAt(world, delivery.eventPosition), numbers, "live");
      // An attempt that a shutdown cut short is no fault of the receiver's, and is made again.
      if (!stopping.signal.aborted) recordAttempt(world, delivery, startedAt, answer);
    }
  }

  function drain(endpointId: string) {
    const running =
      draining.get(endpointId) ??
      sendWhatIsDue(endpointId).finally(() => draining.delete(endpointId));
    draining.set(endpointId, running);
    return running;
  }

  function wake() {
    if (stopping.signal.aborted) return;
    for (const id of listDueEndpoints(world, world.now())) drain(id).catch(console.error);
  }

  /** Goes from attempt to attempt, so that each is signed with the secrets valid at its turn. */
  async function fastForwardEndpoint(endpointId: string, ms: number) {
    for (let left = ms; ;) {
      await drain(endpointId);
      if (stopping.signal.aborted) return;
      const wait = Math.max(0, (nextAttempt(world, endpointId)?.dueAt ?? Infinity) - world.now());
      bringTimersCloser(world, endpointId, Math.min(wait, left));
      if (wait > left) return;
      left -= wait;
    }
  }

  const ticker = setInterval(wake, TICK_MS);

  return {
    wake,

    async sendTest(endpoint: Endpoint) {
      const object = JSON.stringify({ type: "webhook", id: endpoint.id });
      const event = stampEvent(world, { type: TEST_EVENT_TYPE, object, data: "{}" });
      const startedAt = world.now();
      const answer = await send(endpoint, event, { delivery: 0, attempt: 1, sequence: 0 }, "test");
      return toAttempt(1, startedAt, world.now(), answer);
    },

    async fastForward(ms: number) {
      await Promise.all(listEndpoints(world).map(({ id }) => fastForwardEndpoint(id, ms)));
    },

    async stop() {
      clearInterval(ticker);
      stopping.abort();
      await Promise.allSettled(draining.values());
    },
  };
}
