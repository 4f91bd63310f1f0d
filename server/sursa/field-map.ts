import { readFileSync } from "node:fs";
import { z } from "zod";

/** The names that the console expects in each kind of object that Sursa sends. */
export const expectedFields = {
  page: ["data", "next_cursor"],
  endpoint: [
    "id",
    "url",
    "status",
    "description",
    "events",
    "payload",
    "consecutive_failures",
    "previous_secret_expires_at",
    "created_at",
    "secret",
  ],
  delivery: [
    "id",
    "event_id",
    "status",
    "attempts",
    "event_type",
    "sequence",
    "next_attempt_at",
    "created_at",
  ],
  attempt: ["started_at", "status_code", "attempt", "duration_ms", "error", "response_body"],
  event: ["id", "type", "created_at", "org_id", "object"],
} as const;

export const expectedStatuses = {
  endpoint_status: ["active", "paused", "disabled"],
  delivery_status: ["pending", "succeeded", "exhausted"],
} as const;

const name = z
  .string("expected a name in quotes")
  .trim()
  .min(1, "the name is empty")
  .refine((text) => text !== "?", `put Sursa's name in place of the "?"`);
const words = z.union(
  [name.transform((word) => [word]), z.array(name)],
  "expected a word or a list of words",
);

const onlyKeys = (known: readonly string[]) => ({
  error: (issue: z.core.$ZodRawIssue) =>
    issue.code === "unrecognized_keys"
      ? `unknown name "${issue.keys.join('", "')}"; the names are ${known.join(", ")}`
      : "expected an object",
});

function section<Key extends string, Value extends z.ZodType>(keys: readonly Key[], value: Value) {
  const shape = Object.fromEntries(keys.map((key) => [key, value])) as Record<Key, Value>;
  return z.strictObject(shape, onlyKeys(keys)).partial().optional();
}

const hasOneMeaningEach = (statuses: Record<string, string[] | undefined> = {}) => {
  const all = Object.values(statuses).flatMap((list = []) => [
    ...new Set(list.map((word) => word.toLowerCase())),
  ]);
  return new Set(all).size === all.length;
};

const statusSection = <Key extends string>(keys: readonly Key[]) =>
  section(keys, words).refine(
    (statuses) => hasOneMeaningEach(statuses as Record<string, string[]>),
    "one word is given for two statuses",
  );

const sections = {
  page: section(expectedFields.page, name),
  endpoint: section(expectedFields.endpoint, name),
  delivery: section(expectedFields.delivery, name),
  attempt: section(expectedFields.attempt, name),
  event: section(expectedFields.event, name),
  endpoint_status: statusSection(expectedStatuses.endpoint_status),
  delivery_status: statusSection(expectedStatuses.delivery_status),
  query: section(["cursor"], name),
};

const fieldMapSchema = z.strictObject(sections, onlyKeys(Object.keys(sections)));

/** From each name that the console expects to the name that Sursa really uses. */
export type FieldMap = z.output<typeof fieldMapSchema>;

export const noFieldMap: FieldMap = {};

function readMapFile(path: string) {
  try {
    return readFileSync(path, "utf8");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new Error(`The field map's file cannot be read (${code}).`, { cause: error });
  }
}

/** Takes the path of a JSON file, or the JSON itself. */
export function parseFieldMap(setting: string): FieldMap {
  const text = /^\s*[{[]/.test(setting) ? setting : readMapFile(setting);
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    throw new Error(`The field map is not JSON: ${(error as Error).message}`, { cause: error });
  }
  const parsed = fieldMapSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `${path.join(".")}: ${message}` : message,
  );
  throw new Error(`The field map is wrong. ${problems.join(". ")}.`);
}
