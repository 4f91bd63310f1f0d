import { counted, formatCount } from "./count";
import { countItems, itemStates, type JobPart } from "./job";

export type RecoveryStep = {
  title: string;
  state: "todo" | "working" | "done" | "failed" | "skipped";
  text: string | null;
};

/** A step that a part has not finished is at work, or is where the part ended. */
const unfinished = ({ outcome }: JobPart) =>
  outcome === null ? "working" : outcome === "cancelled" ? "skipped" : "failed";

const unreached = ({ outcome }: JobPart) => (outcome === null ? "todo" : "skipped");

const isUnblocked = (part: JobPart) =>
  part.step === "deliver" ||
  part.outcome === "finished" ||
  part.accepted > 0 ||
  countItems([part], "queued", "failing", "exhausted") > 0;

const isPastTest = ({ step, outcome, tested }: JobPart) =>
  tested !== null || (step !== "test" && outcome !== "untested" && outcome !== "cancelled");

function testStep(part: JobPart): RecoveryStep {
  const title = "Send a test";
  if (part.tested !== null) return { title, state: "done", text: part.tested };
  if (isPastTest(part)) return { title, state: "skipped", text: "It did not pass." };
  return { title, state: unfinished(part), text: null };
}

function unblockStep(part: JobPart): RecoveryStep[] {
  if (part.unblock === null) return [];
  const title = part.unblock === "resume" ? "Resume the endpoint" : "Retry the blocker now";
  if (isUnblocked(part)) return [{ title, state: "done", text: "It takes deliveries again." }];
  return [{ title, state: isPastTest(part) ? unfinished(part) : unreached(part), text: null }];
}

function redeliverStep(part: JobPart): RecoveryStep[] {
  const { accepted, omitted } = part.items;
  const chosen = countItems([part], ...itemStates) - omitted;
  if (chosen === 0) return [];
  const title = `Redeliver ${counted(chosen, "exhausted event")}`;
  if (!isUnblocked(part)) return [{ title, state: unreached(part), text: null }];
  const text = `${formatCount(accepted)} of ${formatCount(chosen)} accepted.`;
  return [{ title, state: accepted === chosen ? "done" : unfinished(part), text }];
}

function omittedStep({ items: { omitted } }: JobPart): RecoveryStep[] {
  if (omitted === 0) return [];
  const title = `${counted(omitted, "exhausted event")} left out`;
  return [{ title, state: "skipped", text: "Redeliver or dismiss on the endpoint’s page." }];
}

function drainStep(part: JobPart): RecoveryStep {
  const title = "Watch the queue drain";
  if (!isUnblocked(part)) return { title, state: unreached(part), text: null };
  if (part.outcome === "finished") return { title, state: "done", text: "The backlog is gone." };
  return { title, state: unfinished(part), text: `${formatCount(part.waiting)} waiting.` };
}

/** The plan's steps for one endpoint, each with how far it has come. */
export const recoverySteps = (part: JobPart): RecoveryStep[] => [
  testStep(part),
  ...unblockStep(part),
  ...redeliverStep(part),
  ...omittedStep(part),
  drainStep(part),
];
