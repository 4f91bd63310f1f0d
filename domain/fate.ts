import type { DeliveryState } from "./delivery-state";
import { FEED_SPAN } from "./event";
import { isSubscribed } from "./event-types";
import { contains, overlaps, type Span } from "./span";
import { MINUTE, SECOND } from "./time";

/** Worst first. `unknown` is a delivery status of Sursa’s that we do not know. */
export const fateKinds = [
  "exhausted",
  "never-sent",
  "missing",
  "retrying",
  "waiting",
  "unknown",
  "unread",
  "before-watching",
  "subscriptions-unknown",
  "recovered",
  "delivered",
  "pruned",
  "not-subscribed",
  "made-later",
  "deleted",
] as const;

export type FateKind = (typeof fateKinds)[number];

/** What became of an event at an endpoint. */
export type Fate<Delivery = unknown> = {
  kind: FateKind;
  /** The delivery that decides it, when there is one. */
  delivery: Delivery | null;
  /** Whether the endpoint should have got the event, as far as anyone can tell. */
  owed: boolean;
};

/** What the console knows of an endpoint's past. */
export type EndpointHistory = {
  createdAt: number | null;
  /** When it was last seen, if it has been deleted since. */
  goneAfter: number | null;
  /** Oldest first. Each was first seen at `since`, and the one before it last at `changedAfter`. */
  versions: { since: number; changedAfter: number | null; eventTypes: string[] | null }[];
  disabled: Span[];
  /** The periods whose deliveries sync has read in full. */
  read: Span[];
  /** Retention may have pruned deliveries from before this. */
  prunedBefore: number;
  /** Where its queue is stuck, if Sursa lists nothing as waiting behind that. */
  unlistedSince: number | null;
};

type Occurrence = { type: string; createdAt: number };

/** An event's time may be in whole seconds, so it happened up to this much later. */
export const TIME_GRAIN = SECOND;

/** How long Sursa is given to list an event's delivery before the lack of one means anything. */
const LISTED_WITHIN = MINUTE;

const decidingFirst = ["delivered", "retrying", "waiting", "exhausted"] as const;

/** The one rule. `deliveries` are all those of the event at the endpoint. */
export function fateOf<Delivery extends { state: DeliveryState }>(
  event: Occurrence,
  history: EndpointHistory,
  deliveries: Delivery[],
): Fate<Delivery> {
  const inState = (state: DeliveryState) => deliveries.find((other) => other.state === state);
  const delivery = decidingFirst.map(inState).find(Boolean) ?? deliveries[0];
  if (!delivery) return { ...whyNoDelivery(event, history), delivery: null };
  const isRecovered = delivery.state === "delivered" && inState("recovered");
  return { kind: isRecovered ? "recovered" : delivery.state, delivery, owed: true };
}

const owed = (kind: FateKind) => ({ kind, owed: true });
const notOwed = (kind: FateKind) => ({ kind, owed: false });

function whyNoDelivery({ type, createdAt: at }: Occurrence, history: EndpointHistory) {
  const { createdAt, goneAfter, versions, unlistedSince } = history;
  const moment = { since: at, until: at + TIME_GRAIN };
  if (createdAt !== null && createdAt >= moment.until) return notOwed("made-later");
  if (goneAfter !== null && at >= goneAfter) return notOwed("deleted");

  // A change is seen some time after it is made, so more than one version may have been in force.
  const inForce = versions.filter(({ since, changedAfter }, i) =>
    overlaps(moment, { since: changedAfter ?? since, until: versions[i + 1]?.since ?? Infinity }),
  );
  const watched = inForce.length > 0;
  const subscribed = (watched ? inForce : versions.slice(0, 1)).map(
    ({ eventTypes }) => eventTypes && isSubscribed(eventTypes, type),
  );
  if (subscribed.every((answer) => answer === false)) {
    return notOwed(watched ? "not-subscribed" : "before-watching");
  }
  if (history.disabled.some((span) => overlaps(span, moment))) return owed("never-sent");
  if (at < history.prunedBefore) return notOwed("pruned");

  const wasRead = (until: number) =>
    history.read.some((span) => contains(span, { since: at, until }));
  const isBeyondReading = at < (versions[0]?.since ?? 0) - FEED_SPAN;
  if (!wasRead(moment.until) && !isBeyondReading) return owed("unread");
  if (subscribed.includes(false)) return notOwed("not-subscribed");
  if (createdAt !== null && createdAt >= at) return notOwed("made-later");
  if (subscribed.includes(null)) return owed("subscriptions-unknown");
  if (unlistedSince !== null && moment.until > unlistedSince) return owed("waiting");
  if (!watched) return owed("before-watching");
  return owed(wasRead(at + LISTED_WITHIN) ? "missing" : "unread");
}

export const hasArrived = ({ kind }: Pick<Fate, "kind">) =>
  kind === "delivered" || kind === "recovered";

/** The endpoint should have the event, and nothing shows that it does. */
export const isGap = (fate: Pick<Fate, "kind" | "owed">) => fate.owed && !hasArrived(fate);

/** Gaps that have no delivery and will get none. No call makes Sursa send these. */
export const unsendableKinds: readonly FateKind[] = [
  "never-sent",
  "missing",
  "before-watching",
  "subscriptions-unknown",
];
