import type { Attempt } from "../attempt";
import type { DeliveryRow } from "../delivery";
import type { EndpointSummary } from "../endpoint";

export type Cause =
  | "timeout"
  | "dns"
  | "tls"
  | "refused"
  | "private-address"
  | "no-answer"
  | "redirect"
  | "not-found"
  | "gone"
  | "too-large"
  | "throttled"
  | "unavailable"
  | "server-error"
  | "unauthorized"
  | "old-secret"
  | "rejected"
  | "poison"
  | "flaky"
  | "slow"
  | "draining"
  | "left-behind"
  | "unknown";

/** Whole sentences, free of payloads and of the reader's time zone. An inference says "likely". */
export type Diagnosis = { cause: Cause; summary: string; evidence: string[]; fix: string };

export type Answer = Pick<Attempt, "startedAt" | "statusCode" | "error" | "durationMs">;

/** Whether deliveries beside an exhausted one were accepted at their first attempt. */
export type Neighbours = {
  /** The one that waited behind it. */
  nextInQueuePassed: boolean;
  /** The one after it or, until that is attempted, the one before. */
  neighbourPassed: boolean;
};

/** All that the rules know of one endpoint. Lists are oldest first. */
export type Symptoms = {
  now: number;
  endpoint: EndpointSummary;
  /** Its latest attempts, of whichever deliveries. */
  attempts: (Answer & { eventId: string })[];
  /** The tests that were answered since the failures began. */
  tests: Answer[];
  /** When previous secrets stopped being valid, at the latest. */
  overlapEnds: number[];
  /** The oldest event that Sursa gave up on, once the queue has moved on without it. */
  leftBehind: (DeliveryRow & Neighbours) | null;
};

export const concernsSignature = (cause: Cause) =>
  cause === "unauthorized" || cause === "old-secret";
