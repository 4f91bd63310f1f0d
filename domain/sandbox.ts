import { DAY, HOUR, MINUTE } from "./time";

/** The ways in which a sandbox receiver can go wrong, by the sandbox's name for each. */
export const receiverFaults = {
  "500": "Fails with 500",
  "503": "Is unavailable (503)",
  "429": "Rate-limits (429)",
  "404": "Has lost its route (404)",
  "410": "Is gone (410)",
  "413": "Refuses large bodies (413)",
  "401": "Rejects signatures (401)",
  redirect: "Redirects (301)",
  closed: "Drops the connection",
  timeout: "Never answers",
  poison: "Chokes on one event",
  "stale-secret": "Misses the next secret rotation",
  flaky: "Fails one request in five",
  slow: "Answers slowly",
} as const;

export type ReceiverFault = keyof typeof receiverFaults;

export const isReceiverFault = (mode: string): mode is ReceiverFault =>
  Object.hasOwn(receiverFaults, mode);

/** Far enough for three failed attempts, for six, and for a pause even with the longest jitter. */
export const skips = [10 * MINUTE, 10 * HOUR, 4 * DAY];

/** Two are enough for a pause; the third shows a queue. */
export const EVENTS_PER_PUBLISH = 3;

export type SandboxState = {
  /** `fault` is null while the receiver is well. */
  receivers: { endpointId: string; name: string; fault: string | null }[];
  /** A receiver that no endpoint uses yet. */
  spareUrl: string;
};
