import type { Context } from "hono";
import { z } from "zod";
import { Refusal } from "../refusal";
import { parseInput } from "./read-input";

const pageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().optional(),
});

type List<Row> = {
  read: (before: number | undefined, limit: number) => Row[];
  position: (row: Row) => number;
  toJson: (row: Row) => string;
};

export const jsonText = (c: Context, json: string, status: 200 | 201 = 200) =>
  c.body(json, status, { "Content-Type": "application/json" });

/** Pages by key, so a page costs the same at any depth and new rows never shift it. */
export function replyWithPage<Row>(c: Context, { read, position, toJson }: List<Row>) {
  const { limit, cursor } = parseInput(pageQuery, c.req.query());
  const rows = read(cursor ? decodeCursor(cursor) : undefined, limit + 1);
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const next = last ? Buffer.from(`before:${position(last)}`).toString("base64url") : null;
  const data = rows.slice(0, limit).map(toJson).join(",");
  return jsonText(c, `{"data":[${data}],"next_cursor":${JSON.stringify(next)}}`);
}

function decodeCursor(cursor: string) {
  const position = /^before:(\d+)$/.exec(Buffer.from(cursor, "base64url").toString())?.[1];
  if (!position)
    throw new Refusal(422, "invalid_cursor", "cursor: not one that this list gave out");
  return Number(position);
}
