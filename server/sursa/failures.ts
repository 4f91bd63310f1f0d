import { SURSA_WEBHOOKS_PAGE } from "@/domain/outcome";
import { firstBytes, hideSecrets, storable } from "@/server/stored-text";
import { largestReplyBytes, type Exchange, type Interruption } from "./exchange";
import { subjectOf, type Route } from "./routes";
import type { SursaFailure } from "./sursa-client";
import { parseExact } from "./wire/exact-json";
import { valueAt } from "./wire/renames";

type Answered = Extract<Exchange, { kind: "answered" }>;

const longestQuoteBytes = 300;

export const failure = (
  kind: SursaFailure["kind"],
  message: string,
  outcomeUnknown = false,
): SursaFailure => ({ kind, message, outcomeUnknown });

export const isWebPage = (text: string) => /^\s*</.test(text);

export const missingRoute = (route: Route) =>
  failure(
    "missing-route",
    route.source === "assumed"
      ? `Sursa's API has no call to ${route.purpose}. Use Sursa's own page, at ${SURSA_WEBHOOKS_PAGE}.`
      : `The server has no call to ${route.purpose}, though Sursa documents one. Check SURSA_API_URL.`,
  );

export const unreadable = (problem: string) =>
  failure(
    "unreadable",
    `Sursa's reply could not be read (${problem}). The doctor command shows what differs.`,
  );

export function rateLimited(retryAt: number): SursaFailure {
  const seconds = Math.max(1, Math.ceil((retryAt - Date.now()) / 1000));
  const message = `Too many requests are going to Sursa, so this one was not carried out. Try again in ${seconds} s.`;
  return { ...failure("rate-limited", message), retryAt };
}

export const tooLarge = () =>
  failure("too-large", `Sursa's reply is larger than the limit of ${largestReplyBytes / 1e6} MB.`);

export function interrupted(
  route: Route,
  why: Interruption,
  { code, mayHaveArrived }: { code: string | null; mayHaveArrived: boolean },
): SursaFailure {
  const unknown = route.method !== "GET" && mayHaveArrived;
  if (why === "aborted") return failure("aborted", "The call to Sursa was cancelled.", unknown);
  if (why === "timeout") {
    return failure("timeout", `Sursa did not answer within ${route.timeoutMs / 1000} s.`, unknown);
  }
  const what = mayHaveArrived ? "The connection to Sursa was lost" : "Sursa could not be reached";
  return failure("unreachable", code ? `${what} (${code}).` : `${what}.`, unknown);
}

/** Sursa's own explanation, which may quote the request. */
function quoteError(text: string, key: string) {
  const json = parseExact(text);
  const said = ["error.message", "message", "detail", "error", "error.code"]
    .map((path) => valueAt(json, path))
    .find((value) => typeof value === "string" && value.trim());
  if (typeof said !== "string") return "";
  const safe = storable(hideSecrets(said.replaceAll(key, "[the key]")));
  const line = firstBytes(safe.replace(/[\s\p{Cc}]+/gu, " ").trim(), longestQuoteBytes);
  return ` It said: ${line}${/[.!?]$/.test(line) ? "" : "."}`;
}

/** Explains any status outside 2xx, other than 429. */
export function refused(
  route: Route,
  { status, text }: Answered,
  request: { key: string; hasCursor: boolean; quotesSursa: boolean },
): SursaFailure {
  const isWrite = route.method !== "GET";
  const said = request.quotesSursa ? quoteError(text, request.key) : "";
  const code = isWebPage(text) ? `${status}, as a web page, perhaps from a gateway` : status;
  const subject = subjectOf(route);

  if (status < 400) {
    const message = `Sursa answered with a redirect (${status}), which the console never follows, to keep the key safe. Check SURSA_API_URL.`;
    // These two are also how a server says "done, now look over there".
    return failure("redirected", message, isWrite && (status === 302 || status === 303));
  }
  if (status === 401) {
    const message = `Sursa refused the admin key (${code}). It may be mistyped, expired or revoked.`;
    return failure("bad-key", message);
  }
  if (status === 403) {
    const message = `Sursa denied access (${code}). The key needs the role admin and the scope webhooks:manage.`;
    return failure("forbidden", message + said);
  }
  if (request.hasCursor && [400, 404, 409, 410, 422].includes(status)) {
    return failure("bad-cursor", `Sursa no longer accepts the cursor of this page (${code}).`);
  }
  if (status === 405 || status === 501 || (status === 404 && !subject)) return missingRoute(route);
  if (status === 404 || status === 410) {
    // A gateway's page is no evidence that a row is gone.
    if (isWebPage(text) && route.source === "documented") {
      return failure("server-error", `Sursa's API did not answer (${code}).`);
    }
    if (subject) return failure("not-found", `Sursa does not know this ${subject} (${code}).`);
  }
  if (status === 408) return failure("timeout", `Sursa gave up waiting for the request (${code}).`);
  if (status < 500) return failure("rejected", `Sursa refused the request (${code}).${said}`);
  return failure("server-error", `Sursa answered with an error (${code}).${said}`, isWrite);
}
