import { createHash } from "node:crypto";
import { SECOND } from "@/domain/time";
import { wordsOf } from "@/domain/words";
import type { Event } from "@/server/database/generated/sqlite/client";
import type { Keyed } from "@/server/lists/keyset";

const ID_RANGE = 2n ** 31n;
const LAST_SECOND = 2 ** 32 - 1;

/**
 * An event's key in the index: its second, then our id. An index gives its matches in the order of
 * its keys at no cost, and ids alone are out of order, as the first sync reads the newest first.
 */
export function indexKey({ id, createdAt }: Keyed) {
  const second = Math.min(Math.max(Math.floor(createdAt / SECOND), 0), LAST_SECOND);
  return BigInt(second) * ID_RANGE + BigInt(id);
}

export const idInKey = (key: bigint) => Number(key % ID_RANGE);

/** A term that stands for a column's value, so the index can filter by it. No word holds a `_`. */
export const tag = (column: "organization" | "type" | "object", value: string | number) =>
  `_${createHash("sha1").update(`${column} ${value}`).digest("hex").slice(0, 16)}`;

/** PostgreSQL holds 1 MB of different words for a row, and a character takes up to three bytes. */
const CHARACTERS_PER_EVENT = 200_000;

const escape = /\\(?:u([\da-f]{4})|.)/gi;

/** JSON text as it reads, with its escapes undone or blanked. */
export const readableText = (json: string) =>
  json.replace(escape, (_, hex?: string) => (hex ? String.fromCharCode(parseInt(hex, 16)) : " "));

/** All that an event is found by, set apart by spaces. */
export function termsOf({ organizationId, type, objectId, json }: Event) {
  const tags = [tag("organization", organizationId), tag("type", type)];
  if (objectId !== null) tags.push(tag("object", objectId));
  const terms = [...tags, ...new Set(wordsOf(readableText(json)))].join(" ");
  return terms.length <= CHARACTERS_PER_EVENT
    ? terms
    : terms.slice(0, terms.lastIndexOf(" ", CHARACTERS_PER_EVENT));
}
