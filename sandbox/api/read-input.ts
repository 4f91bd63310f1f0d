import type { Context } from "hono";
import { z } from "zod";
import { readCapped } from "@/receiver/src/read-capped";
import { Refusal } from "../refusal";

const MAX_BODY_MB = 8;
const TYPE = String.raw`[\w-]+(\.[\w-]+)*`;

export const eventType = z
  .string()
  .max(100)
  .regex(new RegExp(`^${TYPE}$`), "must be an event type, like card.updated");

/** Patterns are matched with SQLite's GLOB, so `*` is the one special character let through. */
export const eventPattern = z
  .string()
  .max(100)
  .regex(new RegExp(String.raw`^(\*|${TYPE}(\.\*)?)$`), "must be like card.updated, card.* or *");

export function parseInput<T>(schema: z.ZodType<T>, input: unknown) {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const problems = result.error.issues.map(
    ({ path, message }) => `${path.join(".") || "body"}: ${message}`,
  );
  throw new Refusal(422, "invalid_request", problems.join("; "));
}

export async function readText(c: Context) {
  const bytes = await readCapped(c.req.raw.body ?? [], MAX_BODY_MB * 1024 * 1024);
  if (!bytes) throw new Refusal(413, "too_large", `A body may be at most ${MAX_BODY_MB} MB.`);
  return new TextDecoder().decode(bytes);
}

export const readBody = async <T>(c: Context, schema: z.ZodType<T>) =>
  parseBody(schema, await readText(c));

/** No body counts as an empty object. */
export function parseBody<T>(schema: z.ZodType<T>, text: string) {
  let json: unknown;
  try {
    json = JSON.parse(text.trim() || "{}");
  } catch (error) {
    throw new Refusal(422, "invalid_json", `The body is not JSON: ${(error as Error).message}`);
  }
  return parseInput(schema, json);
}
