import { z } from "zod";
import { storable } from "@/server/stored-text";
import { digitsOf } from "./exact-json";

/** Longer text would not fit in one of PostgreSQL's index entries. */
const longestName = 512;
const largestInteger = 2 ** 31 - 1;
/** As seconds this is the year 5138, and as milliseconds 1973, so no real time is ambiguous. */
const secondsBelow = 1e11;
const latestTime = Date.UTC(9999, 11, 31);
const dateTime = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(Z|[+-]\d\d:?\d\d)?$/i;

/** `read` gives undefined for what it does not understand. */
const value = <T>(expected: string, read: (input: unknown) => T | undefined) =>
  z.unknown().transform((input, context) => {
    const output = read(input);
    if (output !== undefined) return output;
    context.issues.push({ code: "custom", message: expected, input });
    return z.NEVER;
  });

const asText = (input: unknown) =>
  digitsOf(input) ?? (typeof input === "string" ? input : undefined);

function asNumber(input: unknown) {
  const digits = asText(input);
  const number = digits?.trim() ? Number(digits) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/** Text that goes back to Sursa cannot be mended, or it would name something else. */
export function asOpaque(input: unknown) {
  const given = asText(input);
  return given && storable(given) === given ? given : undefined;
}

function asName(input: unknown) {
  const given = asText(input);
  return given && given.length <= longestName ? storable(given) : undefined;
}

function asTime(input: unknown) {
  const parts = typeof input === "string" ? dateTime.exec(input) : null;
  const number = parts ? NaN : (asNumber(input) ?? NaN);
  const milliseconds = parts
    ? Date.parse(`${parts[1]}T${parts[2]}${parts[3]?.toUpperCase() ?? "Z"}`)
    : Math.round(number < secondsBelow ? number * 1000 : number);
  return milliseconds > 0 && milliseconds <= latestTime ? milliseconds : undefined;
}

export const id = value("an id", (input) => asOpaque(input) && asName(input));

export const name = value("a name", asName);

/** A flag such as `enabled` can stand for a status, by way of the field map. */
export const word = value("a word", (input) =>
  typeof input === "boolean" ? String(input) : asName(input),
);

export const text = value("text", (input) => {
  const given = asText(input);
  return given && storable(given);
});

export const time = value("a time", asTime);

export const number = value("a number", asNumber);

export const count = value("a count", (input) => {
  const given = asNumber(input);
  if (given === undefined || given < 0) return undefined;
  return Math.min(Math.round(given), largestInteger);
});

/** Some services write 0 or -1 when there was no answer. */
export const statusCode = value("a status code or null", (input) => {
  const code = input === null ? 0 : asNumber(input);
  if (code === undefined) return undefined;
  return Number.isInteger(code) && code >= 100 && code <= 999 ? code : null;
});
