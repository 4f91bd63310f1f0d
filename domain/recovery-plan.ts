import type { Cautioned } from "./caution";
import type { EndpointSummary } from "./endpoint";

/** What Recover would do for one endpoint, after a test. */
export type EndpointPlan = {
  endpoint: EndpointSummary;
  unblock: { kind: "resume" } | { kind: "retry"; blocker: Cautioned } | null;
  /** Oldest first, one delivery for each event. */
  exhausted: Cautioned[];
  /** The job that is at work on the endpoint already. */
  busy: { jobId: number; startedBy: string } | null;
};

export type RecoveryPlan = {
  endpoints: EndpointPlan[];
  /** The names of the disabled endpoints that Recover all passes over. */
  disabled: string[];
};

/** The ids of the deliveries whose tick someone has changed. */
export type Choices = { skipped: string[]; insisted: string[] };

/** A caution that comes up after the plan was shown still leaves its delivery out. */
export const isChosen = ({ id, cautions }: Cautioned, { skipped, insisted }: Choices) =>
  cautions.length > 0 ? insisted.includes(id) : !skipped.includes(id);

export function choose(choices: Choices, { id, cautions }: Cautioned, ticked: boolean): Choices {
  const without = (ids: string[]) => ids.filter((other) => other !== id);
  return {
    skipped: [...without(choices.skipped), ...(ticked ? [] : [id])],
    insisted: [...without(choices.insisted), ...(ticked && cautions.length > 0 ? [id] : [])],
  };
}
