import { z } from "zod";
import { isTypeOrPattern, splitEventTypes } from "@/domain/event-types";
import type { Failure } from "@/domain/result";
import { isLoopback } from "@/server/input/is-loopback";
import { storableText } from "@/server/input/typed-text";

function urlFault(text: string) {
  if (text === "") return "Enter the receiver’s URL.";
  if (/\s/.test(text)) return "A URL has no spaces in it.";
  const url = /^https?:\/\/[^/]/i.test(text) ? URL.parse(text) : null;
  if (!url) return "Enter a whole URL, such as https://hooks.example.com/sursa.";
  // Only a sandbox can be told to allow a local receiver, and Sursa refuses one by itself.
  if (url.protocol === "http:" && !isLoopback(url.hostname)) {
    return "Sursa delivers only to https addresses.";
  }
  return null;
}

const url = storableText
  .trim()
  .max(2048, "Use a URL of at most 2,048 characters.")
  .transform((text, { addIssue }) => {
    const fault = urlFault(text);
    if (fault === null) return new URL(text).href;
    addIssue(fault);
    return z.NEVER;
  });

/** The types that are ticked, which may be any that Sursa has, and those typed by hand. */
const eventTypes = z
  .object({ picked: z.array(storableText.max(200)).max(500), typed: storableText.max(10_000) })
  .transform(({ picked, typed }, { addIssue }) => {
    const added = splitEventTypes(typed);
    const odd = added.find((type) => !isTypeOrPattern(type));
    if (odd) addIssue(`“${odd}” is not an event type or a pattern such as card.*.`);
    else if (picked.length + added.length === 0) addIssue("Choose at least one event type.");
    return [...new Set([...picked, ...added])];
  });

export const endpointFields = z.object({
  url,
  description: storableText.trim().max(500, "Use at most 500 characters."),
  eventTypes,
  payload: z.enum(["full", "thin"]),
});

/** Sursa's errors name no field, so one that speaks of the address is shown at the URL. */
export function atItsField(failure: Failure): Failure {
  const ofUrl = failure.kind === "invalid" && /\b(url|address|https|host)/i.test(failure.message);
  return ofUrl ? { ...failure, fields: { url: failure.message } } : failure;
}
