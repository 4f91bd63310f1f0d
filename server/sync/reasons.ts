/**
 * Why sync reads something, most urgent first.
 *
 * - `urgent` work has a person waiting, and goes strictly first.
 * - `live` work keeps the mirror current. It goes by how long it has waited, less a head start of
 *   one cycle for each place in this list, so a busy kind cannot starve the next.
 * - `background` work goes strictly in this order, and always has one call in flight.
 */
export const lanes = {
  followed: "urgent",
  watched: "urgent",
  changed: "live",
  "attempt-due": "live",
  "new-events": "live",
  "first-unhealthy": "background",
  first: "background",
  "catch-up": "background",
  sweep: "background",
  "history-unhealthy": "background",
  feed: "background",
  history: "background",
} as const;

export type Reason = keyof typeof lanes;

const ranked = Object.keys(lanes);

export const rankOf = (reason: Reason) => ranked.indexOf(reason);

export const stronger = (a: Reason, b: Reason | null) =>
  b !== null && rankOf(b) < rankOf(a) ? b : a;
