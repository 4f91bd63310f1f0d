import type { EndpointSummary, EndpointTest } from "../endpoint";
import {
  allClearMessage,
  endingMessage,
  sightMessage,
  summaryMessages,
  troubleMessage,
  verdictMessage,
  type Sender,
} from "./compose";
import { decideOverlaps, findEnding, type Watch } from "./decide-overlaps";
import { decideSight, isLongLost, type Sight, type SightMemory } from "./decide-sight";
import {
  decideTroubles,
  isWrongNow,
  startTroubleMemory,
  type TroubleMemory,
} from "./decide-troubles";
import type { Hush } from "./hush";
import type { Message } from "./message";
import type { Trouble } from "./trouble";

/** All that alerting remembers of an organization. It is kept as JSON. */
export type AlertMemory = { troubles: TroubleMemory | null; overlaps: Watch[]; sight: SightMemory };

export const blankMemory: AlertMemory = { troubles: null, overlaps: [], sight: null };

export type Situation = {
  organization: Sender;
  sight: Sight;
  /** Sync has looked at every endpoint once, so a summary would be whole. */
  allRead: boolean;
  endpoints: EndpointSummary[];
  troubles: Trouble[];
  /** By endpoint, the latest test of those whose overlap has ended. */
  tests: Map<string, EndpointTest | null>;
  hushes: Hush[];
};

export type Decision = {
  memory: AlertMemory;
  messages: Message[];
  /** What to say instead to a channel that has heard nothing yet. Null until that can be told. */
  summary: Message[] | null;
  /** Snoozes that have run out, and acknowledgements whose incident is over. */
  lapsed: Hush[];
};

/** Where an endpoint's deliveries are stuck as well, they say more than its failed test does. */
function mergeTroubles(incidents: Trouble[], failedTests: Trouble[]) {
  const merged = new Map(incidents.map((trouble) => [trouble.endpointId, trouble]));
  for (const test of failedTests) {
    const incident = merged.get(test.endpointId);
    const reasons = [...(incident?.reasons ?? []), ...test.reasons];
    const exhaustedAt = incident?.exhaustedAt ?? null;
    merged.set(test.endpointId, {
      ...(incident?.reasons.length ? incident : test),
      reasons,
      exhaustedAt,
    });
  }
  return [...merged.values()];
}

const ifAny = <Item>(items: Item[], write: (items: Item[]) => Message) =>
  items.length > 0 ? [write(items)] : [];

/** What to say now, and what to remember of it. */
export function decideAlerts(memory: AlertMemory, situation: Situation, now: number): Decision {
  const { organization: from, sight, allRead, endpoints, tests, hushes } = situation;
  const seeing = decideSight(memory.sight, sight, now);
  const ofSight = seeing.say ? [sightMessage(from, seeing.say, now)] : [];
  // Until a restarted worker has synced, the mirror may hold trouble that is long over.
  if (sight.kind === "unsure" || (memory.troubles === null && !allRead)) {
    return {
      memory: { ...memory, sight: seeing.memory },
      messages: ofSight,
      summary: null,
      lapsed: [],
    };
  }

  const overlaps = decideOverlaps(memory.overlaps, { now, endpoints, tests });
  const troubles = mergeTroubles(situation.troubles, overlaps.troubles);
  const isFirst = memory.troubles === null;
  const wrongNow = {
    troubles: troubles.filter(isWrongNow),
    endings: isFirst ? overlaps.warnings : findEnding(endpoints, now),
    lost: isLongLost(sight, now) ? sight : null,
  };
  const summary = summaryMessages(from, wrongNow, now);
  const remembered = { overlaps: overlaps.memory, sight: seeing.memory };
  if (memory.troubles === null) {
    const started = { ...remembered, troubles: startTroubleMemory(troubles, now) };
    return { memory: started, messages: summary, summary, lapsed: [] };
  }

  const canSee = sight.kind === "good";
  const decided = decideTroubles(memory.troubles, { now, troubles, hushes, canSee });
  const cleared = endpoints.filter(({ id }) => decided.allClear.includes(id));
  return {
    memory: { ...remembered, troubles: decided.memory },
    messages: [
      ...ofSight,
      ...ifAny(decided.fresh, (all) => troubleMessage(from, "alert", all)),
      ...ifAny(decided.updates, (all) => troubleMessage(from, "update", all)),
      ...ifAny(overlaps.warnings, (all) => endingMessage(from, all, now)),
      ...ifAny(overlaps.verdicts, (all) => verdictMessage(from, all)),
      ...ifAny(cleared, (all) => allClearMessage(from, all)),
    ],
    summary,
    lapsed: decided.lapsed,
  };
}
