import { counted, formatCount, sumOf } from "./count";
import { countItems, type JobKind, type JobPart } from "./job";
import type { Outcome } from "./outcome";

const deliveries = (count: number) => counted(count, "delivery", "deliveries");

/** A part that did not get its endpoint through. */
const isStuck = ({ outcome }: JobPart) => outcome === "untested" || outcome === "stopped";

export function jobProgress(kind: JobKind, parts: JobPart[]) {
  const unsent = countItems(parts, "planned", "sending");
  if (kind === "recover") {
    const done = sumOf(parts, (part) => part.accepted);
    return { done, total: done + unsent + sumOf(parts, (part) => part.waiting) };
  }
  const done = countItems(parts, "accepted", "failing", "exhausted", "refused", "unknown");
  return { done, total: done + unsent + countItems(parts, "queued") };
}

/** The four figures of a result. */
export function jobTotals(kind: JobKind, parts: JobPart[]) {
  const total = (name: string, tone: "good" | "warning" | "bad" | "neutral", count: number) =>
    ({ name, tone, count }) as const;
  const failed = countItems(parts, "failing", "exhausted", "refused", "unknown");
  if (kind === "replay") {
    return [
      total("Accepted", "good", countItems(parts, "accepted")),
      total("Queued", "neutral", countItems(parts, "queued", "sending")),
      total("Failed or unknown", "bad", failed),
      total("Not sent", "neutral", countItems(parts, "planned", "omitted")),
    ];
  }
  const waiting = sumOf(parts, (part) => (part.outcome === "finished" ? 0 : part.waiting));
  const outOfQueue = countItems(parts, "planned", "exhausted", "refused", "unknown");
  return [
    total(
      "Accepted",
      "good",
      sumOf(parts, (part) => part.accepted),
    ),
    total("Still blocked", "bad", waiting + outOfQueue),
    total("Left out", "warning", countItems(parts, "omitted")),
    total(
      "Never sent",
      "warning",
      sumOf(parts, (part) => part.neverSent ?? 0),
    ),
  ];
}

function listShortfalls(parts: JobPart[]) {
  const shortfalls = [
    [countItems(parts, "failing", "exhausted"), "failed"],
    [countItems(parts, "refused"), "refused by Sursa"],
    [countItems(parts, "unknown"), "unknown"],
    [countItems(parts, "queued", "sending"), "still queued"],
    [countItems(parts, "planned"), "not sent"],
    [countItems(parts, "omitted"), "left out"],
    [sumOf(parts, (part) => part.neverSent ?? 0), "never sent"],
  ] as const;
  return shortfalls.flatMap(([count, word]) => (count > 0 ? `${formatCount(count)} ${word}` : []));
}

function describeWork(kind: JobKind, parts: JobPart[]) {
  const running = parts.filter(({ outcome }) => outcome === null);
  const held = running.find(({ note }) => note !== null);
  if (held) return `Waiting for Sursa. ${held.note}`;
  if (running.every(({ step }) => step === "test")) return "Sending a test.";
  const { done, total } = jobProgress(kind, parts);
  if (done === 0 && running.every(({ step }) => step !== "deliver")) return "Checking the queue.";
  return `${formatCount(done)} of ${deliveries(total)} ${kind === "recover" ? "accepted" : "done"}.`;
}

function titleOfStuck(kind: JobKind, parts: JobPart[], stuck: JobPart[]) {
  if (parts.length > 1) {
    const share = `${formatCount(stuck.length)} of ${counted(parts.length, "endpoint")}`;
    return kind === "recover" ? `${share} still blocked` : `Stopped at ${share}`;
  }
  if (stuck[0]?.outcome === "untested") return "Stopped at the test";
  return kind === "recover" ? "Still blocked" : "Stopped";
}

/** What a job, or one part of it, has really come to. Only what the receiver accepted is good. */
export function jobOutcome(kind: JobKind, parts: JobPart[], cancelledBy?: string | null): Outcome {
  if (parts.some(({ outcome }) => outcome === null)) {
    const title = kind === "recover" ? "Recovering" : "Replaying";
    return { tone: "working", title, text: describeWork(kind, parts) };
  }

  const accepted =
    kind === "recover" ? sumOf(parts, (part) => part.accepted) : countItems(parts, "accepted");
  const shortfalls = listShortfalls(parts);
  const tally = `${[`${deliveries(accepted)} accepted`, ...shortfalls].join(", ")}.`;
  if (parts.some(({ outcome }) => outcome === "cancelled")) {
    const title = cancelledBy ? `Cancelled by ${cancelledBy}` : "Cancelled";
    return { tone: "warning", title, text: tally };
  }
  const stuck = parts.filter(isStuck);
  if (stuck.length > 0) {
    const text = (parts.length === 1 && stuck[0]?.note) || tally;
    return { tone: "bad", title: titleOfStuck(kind, parts, stuck), text };
  }
  const title = kind === "recover" ? "Recovered" : "Replayed";
  if (shortfalls.length === 0) return { tone: "good", title, text: tally };
  const isIdle = accepted === 0 && countItems(parts, "accepted") === 0;
  return {
    tone: "warning",
    title: isIdle ? "Nothing delivered" : `${title}, with exceptions`,
    text: tally,
  };
}
