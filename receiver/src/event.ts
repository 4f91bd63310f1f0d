import { isRecord, readOpaque, splitMembers, toOneLine } from "./json-text.ts";

export const maxBodyBytes = 5 * 1024 * 1024;

/** The fields that the kit needs. Everything else, known or not, is in `json`. */
export type SursaEvent = {
  id: string;
  type: string | null;
  createdAt: string | null;
  object: { type: string; id: string } | null;
  /** Counts per endpoint. An event from the feed or an export has none. */
  sequence: number | null;
  /** Sent by "Send test": store it, but do not act on it. */
  test: boolean;
  /** The whole event on one line, with every field and digit as Sursa sent it. */
  json: string;
};

type ParsedEvent = { ok: true; event: SursaEvent } | { ok: false; message: string };

export function parseEvent(json: string): ParsedEvent {
  let fields: unknown;
  try {
    fields = JSON.parse(json);
  } catch {
    return { ok: false, message: "The event is not valid JSON." };
  }
  if (!isRecord(fields)) return { ok: false, message: "The event is not a JSON object." };
  const id = typeof fields.id === "string" ? fields.id : readOpaque(json, "id");
  if (!id) return { ok: false, message: 'The event has no "id".' };

  const event = {
    id,
    type: typeof fields.type === "string" ? fields.type : null,
    createdAt: typeof fields.created_at === "string" ? fields.created_at : null,
    object: readObject(fields.object, json),
    sequence: Number.isSafeInteger(fields.sequence) ? Number(fields.sequence) : null,
    test: fields.test === true,
    json: toOneLine(json),
  };
  return { ok: true, event };
}

function readObject(object: unknown, json: string): SursaEvent["object"] {
  if (!isRecord(object) || typeof object.type !== "string") return null;
  const id =
    typeof object.id === "string"
      ? object.id
      : readOpaque(splitMembers(json).get("object") ?? "", "id");
  return id ? { type: object.type, id } : null;
}

type Version = { createdAt: string | null; sequence?: number | null };

/**
 * Whether `event` is older than the last one applied to the same object. Time decides, because a
 * sequence counts per endpoint and the feed has none; the sequence only breaks a tie.
 */
export function isOutdated(event: Version, known: Version | null | undefined): boolean {
  if (!known) return false;
  const gap = Date.parse(event.createdAt ?? "") - Date.parse(known.createdAt ?? "");
  if (gap) return gap < 0;
  return (event.sequence ?? Infinity) < (known.sequence ?? -Infinity);
}
