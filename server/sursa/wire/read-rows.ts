import { z } from "zod";
import { isSuccess, type Attempt } from "@/domain/attempt";
import { fail, succeed, type Result } from "@/domain/result";
import { firstBytes, hideSecrets } from "@/server/stored-text";
import { expectedStatuses, type FieldMap } from "../field-map";
import type { SursaDelivery, SursaEndpoint, SursaEvent } from "../sursa-client";
import { isObject, stringifyExact, typeName } from "./exact-json";
import { ourStatus, sursaName, withOurNames } from "./renames";
import { shapes, type RowKind } from "./shapes";

const keptResponseBytes = 16_000;
const keptErrorBytes = 1_000;

/** The failure names fields and types, never values. */
export type ReadRow<T> = (row: unknown, map: FieldMap) => Result<T, string>;

type Fields = Record<string, z.ZodType>;
type OrNull<F extends Fields> = { [K in keyof F]: z.ZodType<z.output<F[K]> | null> };

function fieldReader<Required extends Fields, Optional extends Fields>(
  kind: RowKind,
  shape: { required: Required; optional: Optional },
) {
  const lenient = Object.entries(shape.optional).map(([field, type]) => [
    field,
    type.nullable().default(null).catch(null),
  ]);
  const schema = z.object({
    ...shape.required,
    ...(Object.fromEntries(lenient) as OrNull<Optional>),
  });
  /** Takes a row that already has our names. */
  return (row: unknown, map: FieldMap) => {
    if (!isObject(row)) return fail(`${kind}: expected an object, found ${typeName(row)}`);
    const parsed = schema.safeParse(row);
    if (parsed.success) return succeed(parsed.data);
    const problems = parsed.error.issues.map(({ path, message }) => {
      const field = String(path[0]);
      const found = row[field];
      const problem =
        found === undefined ? " is missing" : `: expected ${message}, found ${typeName(found)}`;
      return `${kind}.${sursaName(map[kind], field)}${problem}`;
    });
    return fail([...new Set(problems)].join("; "));
  };
}

const endpointFields = fieldReader("endpoint", shapes.endpoint);
const deliveryFields = fieldReader("delivery", shapes.delivery);
const attemptFields = fieldReader("attempt", shapes.attempt);
const eventFields = fieldReader("event", shapes.event);

export const readEndpoint: ReadRow<SursaEndpoint> = (row, map) => {
  const read = endpointFields(withOurNames(row, map.endpoint), map);
  if (!read.ok) return read;
  const { status, ...fields } = read.value;
  return succeed({
    id: fields.id,
    url: fields.url,
    status: ourStatus(status, expectedStatuses.endpoint_status, map.endpoint_status) ?? status,
    description: fields.description,
    eventTypes: fields.events,
    payload: fields.payload,
    consecutiveFailures: fields.consecutive_failures,
    previousSecretExpiresAt: fields.previous_secret_expires_at,
    createdAt: fields.created_at,
  });
};

type NumberedAttempt = { number: number; attempt: Attempt };

/** `startedAt` stands in for a missing time, where the caller knows it. */
export function readAttempt(
  given: unknown,
  map: FieldMap,
  startedAt?: number,
): Result<NumberedAttempt, string> {
  let row = withOurNames(given, map.attempt);
  if (isObject(row)) {
    // Without an error beside it, a missing code is more likely a renamed field than no answer.
    const code = row.status_code === undefined && row.error ? null : row.status_code;
    row = { ...row, status_code: code, started_at: row.started_at ?? startedAt };
  }
  const read = attemptFields(row, map);
  if (!read.ok) return read;
  const fields = read.value;
  const body = fields.response_body && hideSecrets(fields.response_body);
  const responseBody = body && firstBytes(body, keptResponseBytes);
  const attempt = {
    startedAt: fields.started_at,
    statusCode: fields.status_code,
    durationMs: fields.duration_ms,
    error: fields.error ? firstBytes(hideSecrets(fields.error), keptErrorBytes) : null,
    // A copy, since a slice would keep the whole of a huge body in memory.
    responseBody: responseBody === body ? body : structuredClone(responseBody),
    responseCut: responseBody !== body,
  };
  return succeed({ number: fields.attempt ?? 0, attempt });
}

const succeeded = ({ attempt }: NumberedAttempt) => Number(isSuccess(attempt.statusCode));

const oldestFirst = (a: NumberedAttempt, b: NumberedAttempt) =>
  a.attempt.startedAt - b.attempt.startedAt || a.number - b.number || succeeded(a) - succeeded(b);

export const readDelivery: ReadRow<SursaDelivery> = (row, map) => {
  const read = deliveryFields(withOurNames(row, map.delivery), map);
  if (!read.ok) return read;
  const { status, ...fields } = read.value;
  const attempts: NumberedAttempt[] = [];
  for (const given of fields.attempts ?? []) {
    const attempt = readAttempt(given, map);
    // With one attempt left out, the delivery could be shown in a state that it is not in.
    if (!attempt.ok) return attempt;
    attempts.push(attempt.value);
  }
  return succeed({
    id: fields.id,
    eventId: fields.event_id,
    status: ourStatus(status, expectedStatuses.delivery_status, map.delivery_status) ?? status,
    attempts: attempts.sort(oldestFirst).map(({ attempt }) => attempt),
    eventType: fields.event_type,
    sequence: fields.sequence,
    nextAttemptAt: fields.next_attempt_at,
    createdAt: fields.created_at,
  });
};

export const readEvent: ReadRow<SursaEvent> = (row, map) => {
  const read = eventFields(withOurNames(row, map.event), map);
  if (!read.ok) return read;
  const fields = read.value;
  return succeed({
    id: fields.id,
    type: fields.type,
    createdAt: fields.created_at,
    orgId: fields.org_id,
    objectType: fields.object?.type ?? null,
    objectId: fields.object?.id ?? null,
    json: stringifyExact(row),
  });
};

/** Writing JSON out again overflows the stack when it is nested thousands of levels deep. */
export function readSafely<T>(read: ReadRow<T>, row: unknown, map: FieldMap): Result<T, string> {
  try {
    return read(row, map);
  } catch (error) {
    if (error instanceof RangeError) return fail("a row is nested too deeply");
    throw error;
  }
}
