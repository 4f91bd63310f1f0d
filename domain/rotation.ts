export const DEFAULT_OVERLAP_HOURS = 24;
const MAX_OVERLAP_HOURS = 168;

export const overlapRule = `Enter a whole number of hours from 0 to ${MAX_OVERLAP_HOURS}.`;

/** The hours that were typed ("24", " 24 h"), or null when they break the rule. */
export function parseOverlapHours(text: string) {
  const digits = /^\s*(\d{1,3})\s*(h|hours?)?\s*$/i.exec(text)?.[1];
  return digits !== undefined && Number(digits) <= MAX_OVERLAP_HOURS ? Number(digits) : null;
}

/** What stops at once when a rotation has no overlap, or comes during one. */
export function rotationWarning(overlapHours: number, overlapRunning: boolean) {
  if (overlapHours === 0) {
    const secrets = overlapRunning ? "current and previous secrets stop" : "current secret stops";
    return `With no overlap, the ${secrets} at once. Deliveries fail, and are retried, until the receiver has the new one.`;
  }
  return "An overlap is still running, and only two secrets can be valid. The previous secret stops at once, so a receiver that still relies on it will fail.";
}

export type Rotation = { kind: "ask"; warning: string } | { kind: "rotated"; secret: string };
