import { SECOND } from "@/domain/time";
import { wordsOf } from "@/domain/words";
import type { EventHead } from "@/server/events/event-row";
import { loadEventHeads } from "@/server/events/load-events";
import { storableText } from "@/server/input/typed-text";
import type { Seek } from "@/server/lists/keyset";
import type { Scope } from "@/server/scope";
import { idInKey, indexKey, tag } from "./index-terms";
import { everyKey, matchIndex, type KeyRange, type Match } from "./match-index";

export const searchText = storableText.trim().max(512, "A search may be 512 characters at most.");

/** The index reads every word that begins so, which for one or two letters is much of it. */
const SHORTEST_PREFIX = 3;

type Narrowing = {
  types?: string[] | null;
  objectId?: string;
  createdAt?: { gte?: number; lt?: number };
};

const firstKeyFrom = (createdAt: number) => indexKey({ id: 0, createdAt });
const least = (a: bigint, b: bigint) => (a < b ? a : b);
const greatest = (a: bigint, b: bigint) => (a > b ? a : b);

/**
 * Gives slices of the events that hold every word. When none does, the last word is taken to be
 * the start of one, as it is while someone types.
 */
export async function findByWords(
  scope: Scope,
  text: string,
  { types, objectId, createdAt = {} }: Narrowing = {},
): Promise<Seek<EventHead>> {
  const organizationId = scope.organization.id;
  const words = wordsOf(text);
  if (words.length === 0 || types?.length === 0) return async () => [];

  const match: Match = [
    { terms: [tag("organization", organizationId)] },
    ...(types ? [{ terms: types.map((type) => tag("type", type)) }] : []),
    ...(objectId ? [{ terms: [tag("object", objectId)] }] : []),
    ...words.map((word) => ({ terms: [word] })),
  ];
  // Keys tell only seconds, so the bounds are wide and the events' own times decide.
  const period = {
    above: createdAt.gte === undefined ? everyKey.above : firstKeyFrom(createdAt.gte),
    below: createdAt.lt === undefined ? everyKey.below : firstKeyFrom(createdAt.lt + SECOND),
  };
  const whole = await matchIndex(scope, match, { ...period, order: "desc", take: 1 });
  if (whole.length === 0 && words.at(-1)!.length >= SHORTEST_PREFIX) match.at(-1)!.prefix = true;

  async function read(range: KeyRange): Promise<EventHead[]> {
    const keys = await matchIndex(scope, match, range);
    const rows = await loadEventHeads(scope, keys.map(idInKey));
    const { gte = -Infinity, lt = Infinity } = createdAt;
    const found = rows
      .filter((row) => row.organizationId === organizationId)
      .filter((row) => gte <= row.createdAt && row.createdAt < lt);
    if (keys.length < range.take || found.length === keys.length) return found;
    const side = range.order === "asc" ? "above" : "below";
    const rest = { ...range, [side]: keys.at(-1), take: range.take - found.length };
    return [...found, ...(await read(rest))];
  }

  return ({ from, order, take }) => {
    const range = { ...period, order, take };
    if (from && order === "asc") range.above = greatest(range.above, indexKey(from));
    if (from && order === "desc") range.below = least(range.below, indexKey(from));
    return read(range);
  };
}
