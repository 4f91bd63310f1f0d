import { counted, formatCount } from "./count";
import type { FateRow } from "./event";
import { hasArrived, isGap, type FateKind } from "./fate";

const NAMED = 3;
const lost: FateKind[] = ["exhausted", "never-sent", "missing"];
const doubtful: FateKind[] = [
  "unread",
  "before-watching",
  "subscriptions-unknown",
  "unknown",
  "pruned",
];

function names(fates: FateRow[]) {
  const named = fates.slice(0, NAMED).map(({ endpointName }) => endpointName);
  const rest = fates.length > NAMED ? [`${formatCount(fates.length - NAMED)} more`] : [];
  return new Intl.ListFormat("en-GB").format([...named, ...rest]);
}

/** Where an event stands at all endpoints together. `fates` are worst first. */
export function summarizeFates(fates: FateRow[]) {
  const arrived = fates.filter(hasArrived).length;
  const inDoubt = fates.filter(
    ({ kind, owed }) => doubtful.includes(kind) && (owed || kind === "pruned"),
  );
  const lacking = fates.filter((fate) => isGap(fate) && !inDoubt.includes(fate));
  const sentence = [
    lacking.length > 0 && `It has not reached ${names(lacking)}.`,
    arrived > 0 && `${counted(arrived, "endpoint")} accepted it.`,
    inDoubt.length > 0 && `The console cannot tell whether it reached ${names(inDoubt)}.`,
  ]
    .filter(Boolean)
    .join(" ");
  if (!sentence) return { tone: "neutral", sentence: "No endpoint has a delivery of it." } as const;
  if (lacking.some(({ kind }) => lost.includes(kind))) return { tone: "bad", sentence } as const;
  if (lacking.length > 0) return { tone: "warning", sentence } as const;
  return { tone: inDoubt.length > 0 ? "neutral" : "good", sentence } as const;
}
