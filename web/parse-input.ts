import type { z } from "zod";
import { fail, succeed, type Result } from "@/domain/result";

/** Parses what came from a browser, with the first fault of each field under its name. */
export function parseInput<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): Result<z.output<Schema>> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return succeed(parsed.data);
  const faults = parsed.error.issues
    .toReversed()
    .map(({ path, message }) => [String(path[0]), message]);
  const fields: Record<string, string> = Object.fromEntries(faults);
  return fail({ kind: "invalid", message: Object.values(fields).toReversed().join(" "), fields });
}
