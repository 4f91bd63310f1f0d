import type { Cause } from "../diagnosis/diagnosis";
import { HOUR, MINUTE } from "../time";
import type { Reason, Trouble } from "./trouble";

export const ALL_CLEAR_WAIT = 5 * MINUTE;
export const LONGEST_ALL_CLEAR_WAIT = HOUR;

/** One endpoint's trouble, from its first failure until it has been well for a while. */
export type Episode = {
  endpointId: string;
  host: string;
  /** Every cause that it has shown. */
  causes: Cause[];
  wasStuck: boolean;
  /** The reasons that are no longer news. */
  told: Reason[];
  /** When a message last spoke of it, or of its host and cause. Null while it would be new trouble. */
  spokenAt: number | null;
  /** A message has named it, so an all-clear is owed. */
  named: boolean;
  /** Its snooze has ended, and nobody has been told since. */
  remind: boolean;
  unreadSince: number | null;
  calmSince: number | null;
  /** How long it must stay calm. */
  wait: number;
};

export const openEpisode = ({ endpointId }: Trouble, wait: number): Episode => ({
  endpointId,
  host: "",
  causes: [],
  wasStuck: false,
  told: [],
  spokenAt: null,
  named: false,
  remind: false,
  unreadSince: null,
  calmSince: null,
  wait,
});

/** Steps that Sursa takes, or is about to. Each is news again if it is undone and comes back. */
const grave: Reason[] = ["pause-near", "paused", "disabled"];

export const isGrave = (reason: Reason) => grave.includes(reason);

/** Brings an episode up to date with its endpoint's trouble, or with the lack of any. */
export function followEpisode(
  episode: Episode,
  trouble: Trouble | undefined,
  now: number,
): Episode {
  const reasons = trouble?.reasons ?? [];
  // After an outage, exhausted events do not hold back the all-clear, which counts them instead.
  const isCalm = !trouble || (episode.wasStuck && !trouble.stuck);
  const cause = trouble && !trouble.unread ? [trouble.cause] : [];
  return {
    ...episode,
    host: trouble?.host ?? episode.host,
    causes: [...new Set([...episode.causes, ...cause])],
    wasStuck: episode.wasStuck || (trouble?.stuck ?? false),
    told: episode.told.filter((reason) => !isGrave(reason) || reasons.includes(reason)),
    unreadSince: trouble?.unread ? (episode.unreadSince ?? now) : null,
    calmSince: isCalm ? (episode.calmSince ?? now) : null,
  };
}

/** Whoever has heard that it is paused needs no second message to say that it is behind. */
export function markTold(episode: Episode, { reasons, cause }: Trouble, now: number) {
  const implied: Reason[] = reasons.some(isGrave) ? ["failing", "behind"] : [];
  episode.told = [...new Set([...episode.told, ...reasons, ...implied])];
  episode.causes = [...new Set([...episode.causes, cause])];
  Object.assign(episode, { spokenAt: now, named: true, remind: false });
}
