import { isRecord, readOpaque, splitMembers } from "./json-text.ts";

type FeedPage = {
  /** Each row's own JSON text. */
  rows: string[];
  /** Null is a proper end; undefined means that the reply has no cursor field at all. */
  cursor: string | null | undefined;
};

/** The list may be a bare array, `data`, or the one array in an object under any name. */
export function parseFeedPage(json: string): FeedPage {
  const reply = parseReply(json);
  if (Array.isArray(reply)) return { rows: [...splitMembers(json).values()], cursor: undefined };

  const fields = isRecord(reply) ? reply : {};
  const lists = Object.keys(fields).filter((name) => Array.isArray(fields[name]));
  const name = lists.length === 1 ? lists[0] : lists.find((list) => list === "data");
  const list = name === undefined ? undefined : splitMembers(json).get(name);
  if (!list) throw new Error("The feed's reply holds no single list of events.");

  const cursor = "next_cursor" in fields ? readOpaque(json, "next_cursor") : undefined;
  if (cursor === null && fields.next_cursor) {
    throw new Error("The feed's next_cursor is neither text nor a number.");
  }
  return { rows: [...splitMembers(list).values()], cursor };
}

function parseReply(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new Error("The feed's reply is not JSON. Check Sursa's address.");
  }
}
