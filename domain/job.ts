import { sumOf } from "./count";
import type { Outcome } from "./outcome";

export type JobKind = "recover" | "replay";

export const itemStates = [
  "accepted",
  "queued",
  "sending",
  "planned",
  "failing",
  "exhausted",
  "refused",
  "unknown",
  "omitted",
] as const;

export type ItemState = (typeof itemStates)[number];

/** A job's work on one endpoint. */
export type JobPart = {
  endpointId: string;
  endpointName: string;
  step: "preview" | "test" | "check" | "confirm" | "deliver" | "settle" | "done";
  /** Null while it runs. `untested` is a recovery that stopped at its test. */
  outcome: "finished" | "untested" | "stopped" | "cancelled" | null;
  /** Why it has ended, or why it cannot go on just now. */
  note: string | null;
  tested: string | null;
  unblock: "resume" | "retry" | null;
  /** Deliveries that the receiver has accepted during a recovery, and those that still wait. */
  accepted: number;
  waiting: number;
  neverSent: number | null;
  items: Record<ItemState, number>;
};

export type JobSummary = {
  id: number;
  kind: JobKind;
  name: string;
  startedBy: string;
  startedAt: number;
  endedAt: number | null;
  outcome: Outcome;
  progress: { done: number; total: number };
};

export type JobDetail = JobSummary & { source: string | null; parts: JobPart[] };

export type JobItem = {
  key: string;
  endpointId: string;
  endpointName: string;
  id: string;
  name: string;
  state: ItemState;
  /** Its part has ended, so a planned item was never sent. */
  isOver: boolean;
  note: string | null;
};

export type JobItemPage = { rows: JobItem[]; next: string | null };

export const countItems = (parts: JobPart[], ...states: ItemState[]) =>
  sumOf(parts, ({ items }) => sumOf(states, (state) => items[state]));

/** Whether a person can have an ended part go on from where it stopped. */
export const canContinue = (kind: JobKind, { outcome }: Pick<JobPart, "outcome">) =>
  outcome === "untested" || (outcome === "stopped" && kind === "replay");
