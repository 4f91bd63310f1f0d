import { HOUR, MINUTE } from "../time";
import {
  ALL_CLEAR_WAIT,
  followEpisode,
  isGrave,
  LONGEST_ALL_CLEAR_WAIT,
  markTold,
  openEpisode,
  type Episode,
} from "./episode";
import type { Hush } from "./hush";
import type { Trouble } from "./trouble";

export const GATHER_FOR = HOUR;
/** How long news waits for sync to read the attempts that explain it. */
const WAIT_FOR_CAUSE = MINUTE;
/** What happened this shortly before the first summary may have been missing from it. */
const MIRROR_LAG = 5 * MINUTE;

export type TroubleMemory = {
  /** An exhaustion up to this time, found in old history after the first summary, is not news. */
  pastUntil: number;
  episodes: Episode[];
  /** The last message of gathered news. */
  updatedAt: number | null;
  /** By endpoint, the latest exhaustion that has been told. It outlasts the episode. */
  exhaustions: [string, number][];
  /** The all-clears of the last hour. */
  cleared: { endpointId: string; at: number; wait: number }[];
};

type Present = { now: number; troubles: Trouble[]; hushes: Hush[]; canSee: boolean };
type News = { episode: Episode; trouble: Trouble; grave: boolean };

export const isWrongNow = ({ reasons, exhaustedAt }: Trouble) =>
  reasons.length > 0 || exhaustedAt !== null;

/** The memory after a first summary, which has told of everything that is wrong. */
export function startTroubleMemory(troubles: Trouble[], now: number): TroubleMemory {
  const episodes = troubles.map((trouble) => {
    const episode = followEpisode(openEpisode(trouble, ALL_CLEAR_WAIT), trouble, now);
    if (isWrongNow(trouble)) markTold(episode, trouble, now);
    return episode;
  });
  const exhaustions = troubles.flatMap(({ endpointId, exhaustedAt }): [string, number][] =>
    exhaustedAt === null ? [] : [[endpointId, exhaustedAt]],
  );
  return { pastUntil: now - MIRROR_LAG, episodes, updatedAt: null, exhaustions, cleared: [] };
}

/** The episodes as of now, and the endpoints whose episode was replaced by a new one. */
function followAll(memory: TroubleMemory, { now, troubles }: Present) {
  const episodes = new Map(memory.episodes.map((episode) => [episode.endpointId, episode]));
  const replaced = new Set<string>();
  for (const trouble of troubles) {
    const { endpointId } = trouble;
    const known = episodes.get(endpointId);
    // An outage is new trouble, even where old exhausted events had been spoken of.
    if (known && (known.wasStuck || !trouble.stuck)) continue;
    if (known) replaced.add(endpointId);
    const relapse = memory.cleared.find((entry) => entry.endpointId === endpointId);
    const wait = relapse ? Math.min(2 * relapse.wait, LONGEST_ALL_CLEAR_WAIT) : ALL_CLEAR_WAIT;
    episodes.set(endpointId, { ...openEpisode(trouble, wait), named: known?.named ?? false });
  }
  const troubleOf = new Map(troubles.map((trouble) => [trouble.endpointId, trouble]));
  const followed = [...episodes.values()].map((episode) => {
    const trouble = troubleOf.get(episode.endpointId);
    return { episode: followEpisode(episode, trouble, now), trouble };
  });
  return { followed, replaced };
}

/** What has not been said of a trouble, less what a person asked not to hear. */
function findNews(
  episode: Episode,
  trouble: Trouble,
  { hush, toldUntil, now }: { hush: Hush | undefined; toldUntil: number; now: number },
): News | null {
  if (episode.unreadSince !== null && now - episode.unreadSince < WAIT_FOR_CAUSE) return null;
  if (hush?.until && hush.until > now) return null;
  const untold = trouble.reasons.filter((reason) => !episode.told.includes(reason));
  const grave = untold.some(isGrave) || (trouble.exhaustedAt ?? 0) > toldUntil;
  const isAcknowledged = hush?.until === null;
  const isMild = untold.length > 0 || (episode.remind && isWrongNow(trouble));
  return grave || (isMild && !isAcknowledged) ? { episode, trouble, grave } : null;
}

/** The episodes on a host that have been spoken of, and have shown one of these causes. */
const kinOf = (episodes: Episode[], host: string, causes: Episode["causes"]) =>
  episodes.filter(
    (other) =>
      other.spokenAt !== null &&
      host !== "" &&
      other.host === host &&
      other.causes.some((cause) => causes.includes(cause)),
  );

/** The episodes that are over. One host's recoveries wait for each other, for an hour at most. */
function findEnded(episodes: Episode[], news: News[], now: number) {
  const overFor = ({ calmSince, wait }: Episode) =>
    calmSince === null ? -1 : now - calmSince - wait;
  const withNews = new Set(news.map(({ episode }) => episode));
  const over = new Set(episodes.filter((one) => overFor(one) >= 0 && !withNews.has(one)));
  const isDue = (episode: Episode) =>
    overFor(episode) >= GATHER_FOR ||
    kinOf(episodes, episode.host, episode.causes).every((other) => over.has(other));
  const spoken = [...over].filter(({ spokenAt, named }) => named || spokenAt !== null);
  const cleared = spoken.some(isDue) ? spoken : [];
  return { cleared, unspoken: [...over].filter((episode) => !spoken.includes(episode)) };
}

/** What to say of endpoints now: new trouble, gathered news, and all-clears. */
export function decideTroubles(memory: TroubleMemory, present: Present) {
  const { now, hushes, canSee } = present;
  const { followed, replaced } = followAll(memory, present);
  const episodes = followed.map(({ episode }) => episode);
  const exhaustions = new Map(memory.exhaustions);
  const toldUntil = ({ endpointId }: Episode) =>
    Math.max(exhaustions.get(endpointId) ?? 0, memory.pastUntil);

  const news = followed.flatMap(({ episode, trouble }) => {
    const found = hushes.find(({ endpointId }) => endpointId === episode.endpointId);
    const hush = found?.until === null && replaced.has(episode.endpointId) ? undefined : found;
    if (hush?.until && hush.until <= now) episode.remind = episode.calmSince === null;
    const heard = { hush, toldUntil: toldUntil(episode), now };
    return (trouble && findNews(episode, trouble, heard)) ?? [];
  });

  for (const { episode, trouble } of news.filter(({ episode }) => episode.spokenAt === null)) {
    const times = kinOf(episodes, episode.host, [trouble.cause]).map(
      ({ spokenAt }) => spokenAt ?? 0,
    );
    if (times.length > 0) episode.spokenAt = Math.max(...times);
  }
  const fresh = news.filter(({ episode }) => episode.spokenAt === null);
  const gathered = news.filter(({ episode }) => episode.spokenAt !== null);
  const isHourPast = (at: number | null) => at === null || now - at >= GATHER_FOR;
  const isUpdateDue =
    isHourPast(memory.updatedAt) &&
    gathered.some(({ episode, grave }) => grave || isHourPast(episode.spokenAt));
  const updates = isUpdateDue ? gathered : [];

  for (const { episode, trouble } of [...fresh, ...updates]) {
    markTold(episode, trouble, now);
    if (trouble.exhaustedAt !== null) {
      exhaustions.set(episode.endpointId, Math.max(toldUntil(episode), trouble.exhaustedAt));
    }
  }

  // A mirror that cannot be refreshed proves nothing well.
  const { cleared, unspoken } = findEnded(canSee ? episodes : [], news, now);
  const open = episodes.filter((one) => !cleared.includes(one) && !unspoken.includes(one));
  const goesOn = (id: string) => !replaced.has(id) && open.some((one) => one.endpointId === id);
  const allClear = cleared.some(({ named }) => named) ? cleared : [];

  return {
    memory: {
      pastUntil: memory.pastUntil,
      episodes: open,
      updatedAt: isUpdateDue ? now : memory.updatedAt,
      exhaustions: [...exhaustions],
      cleared: [
        ...allClear.map(({ endpointId, wait }) => ({ endpointId, at: now, wait })),
        ...memory.cleared.filter(({ at }) => !isHourPast(at)),
      ],
    } satisfies TroubleMemory,
    fresh: fresh.map(({ trouble }) => trouble),
    updates: updates.map(({ trouble }) => trouble),
    allClear: allClear.map(({ endpointId }) => endpointId),
    lapsed: hushes.filter(({ endpointId, until }) =>
      until === null ? !goesOn(endpointId) : until <= now,
    ),
  };
}
