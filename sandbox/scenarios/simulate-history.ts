import { CLOSED, timedOut } from "../engine/post-request";
import { ATTEMPT_TIMEOUT, type Answer } from "../engine/retry-rules";
import { react, type Mode } from "../receivers/modes";
import { listDueEndpoints, nextAttempt, recordAttempt, type Delivery } from "../store/deliveries";
import { createEndpoint, type EndpointFields } from "../store/endpoints";
import { readReceiver, receiverUrl, setMode, type Receiver } from "../store/receivers";
import { MINUTE } from "../time";
import type { World } from "../world";

export type History = ReturnType<typeof planHistory>;
export type Profile = Omit<EndpointFields, "url" | "payload"> &
  Partial<Pick<EndpointFields, "payload">>;

/**
 * Makes a past by running the engine's own rules on a simulated clock. Only the network is left
 * out: a receiver's reaction becomes the attempt's answer directly.
 */
export function planHistory(present: World) {
  let time = 0;
  const world: World = { ...present, now: () => time };
  const steps: { at: number; run: () => void }[] = [];
  const receiverIds = new Map<string, number>();
  const at = (at: number, run: () => void) => void steps.push({ at, run });

  function simulateAnswer(delivery: Delivery): [Answer, number] {
    const receiver = readReceiver(world, receiverIds.get(delivery.endpointId) ?? 0);
    const reaction = react(world, receiver, { id: delivery.eventId, type: delivery.eventType });
    const latency = sampleLatency(world);
    switch (reaction.kind) {
      case "accept":
        return [{ status: 204, body: "" }, latency + reaction.delayMs];
      case "refuse":
        return [{ ...reaction, retryAfter: reaction.headers?.["Retry-After"] }, latency];
      case "hang":
        return [timedOut(ATTEMPT_TIMEOUT), ATTEMPT_TIMEOUT];
      case "close":
        return [CLOSED, latency];
    }
  }

  function makeAttemptsDueBy(limit: number) {
    for (const id of listDueEndpoints(world, limit)) {
      for (let next; (next = nextAttempt(world, id)) && next.dueAt <= limit;) {
        const [answer, durationMs] = simulateAnswer(next.delivery);
        time = next.dueAt + durationMs;
        recordAttempt(world, next.delivery, next.dueAt, answer);
      }
    }
  }

  return {
    world,
    /** Steps must come before this, so that the last attempt has ended by the present. */
    end: present.now() - MINUTE,
    at,

    addEndpoint(createdAt: number, receiver: Receiver, { payload = "full", ...profile }: Profile) {
      const endpoint = {
        id: "",
        turn: (when: number, mode: Mode) => at(when, () => setMode(world, receiver, mode)),
      };
      at(createdAt, () => {
        endpoint.id = createEndpoint(world, { ...profile, payload, url: receiverUrl(receiver) }).id;
        receiverIds.set(endpoint.id, receiver.id);
      });
      return endpoint;
    },

    play() {
      for (const step of steps.toSorted((a, b) => a.at - b.at)) {
        makeAttemptsDueBy(step.at);
        time = step.at;
        step.run();
      }
      makeAttemptsDueBy(this.end);
    },
  };
}

/** Mostly tens of milliseconds, with a long tail. */
export const sampleLatency = ({ random }: World) =>
  Math.round(25 + 6 / (1.015 - random.fraction()));
