import { randomUUID } from "node:crypto";
import { isSuccess } from "@/domain/attempt";
import { fail, succeed, type Result } from "@/domain/result";
import type { RequestBudget } from "./budget/request-budget";
import { exchange, type Exchange } from "./exchange";
import { failure, interrupted, isWebPage, rateLimited, refused, tooLarge } from "./failures";
import { pathOf, subjectOf, type Route } from "./routes";
import type { Caller, Reply, SursaFailure } from "./sursa-client";

const mostTries = 4;
/** How long a call waits for the budget and for Retry-After before it reports the wait instead. */
const patienceMs: Record<Caller, number> = { person: 10_000, job: 30_000, sync: 30_000 };
/** A mistaken Retry-After must not lock the console out for days. */
const longestHoldMs = 15 * 60_000;
const headerValue = /^[\x21-\x7e]+$/;

export type Connection = {
  apiUrl: string;
  key: string;
  caller: Caller;
  budget: RequestBudget;
  now: () => number;
  /** Whether a failure may pass on Sursa's own explanation, which can hold the organization's data. */
  quotesSursa: boolean;
  signal?: AbortSignal;
  /** Asked when the budget's turn has come, just before a request leaves. False cancels it. */
  mayLeave?: () => Promise<boolean>;
  /** Told of each request that left: the status that it got, or "unanswered". */
  onSent?: (outcome: string) => void;
};

export type Call = {
  route: Route;
  ids?: string[];
  query?: Record<string, string>;
  hasCursor?: boolean;
  body?: object;
  idempotencyKey?: string;
};

/** Gives the text of a 2xx reply. For a write that may be only the part that arrived. */
export async function send(connection: Connection, call: Call): Reply<string> {
  // A signal for this call alone, so that nothing stays attached to the caller's long-lived one.
  const own = new AbortController();
  const abort = () => own.abort();
  if (connection.signal?.aborted) abort();
  connection.signal?.addEventListener("abort", abort);
  try {
    return await sendInTurn(connection, call, own.signal);
  } catch (error) {
    if (!own.signal.aborted) throw error;
    return cancelled(connection, call);
  } finally {
    connection.signal?.removeEventListener("abort", abort);
  }
}

const cancelled = ({ now }: Connection, { route }: Call) => ({
  ...fail(interrupted(route, "aborted", { code: null, mayHaveArrived: false })),
  at: now(),
});

async function sendInTurn(connection: Connection, call: Call, signal: AbortSignal): Reply<string> {
  const { budget, caller, now } = connection;
  const prepared = prepare(connection, call);
  if (!prepared.ok) return { ...prepared, at: now() };
  const { url, ...request } = prepared.value;
  const deadline = Date.now() + patienceMs[caller];

  for (let tries = 1; ; tries++) {
    const turn = await budget.take({ caller, deadline, signal });
    if (turn.kind === "refused") return { ...fail(rateLimited(turn.retryAt)), at: now() };
    signal.throwIfAborted();
    if ((await connection.mayLeave?.()) === false) return cancelled(connection, call);

    const sentAt = now();
    const answer = await exchange(url, request, { timeoutMs: call.route.timeoutMs, signal });
    connection.onSent?.(answer.kind === "answered" ? String(answer.status) : answer.kind);
    const at = request.method === "GET" ? sentAt : now();
    if (answer.kind !== "answered" || answer.status !== 429) {
      return { ...interpret(answer, connection, call), at };
    }
    const retryAt = Date.now() + retryAfterMs(answer.headers, tries);
    await budget.holdUntil(retryAt);
    if (tries === mostTries) return { ...fail(rateLimited(retryAt)), at };
  }
}

function prepare({ apiUrl, key }: Connection, call: Call) {
  const { route, ids = [], idempotencyKey = randomUUID() } = call;
  const path = pathOf(route, ids);
  if (!path) return fail(failure("not-found", `No ${subjectOf(route)} can have that id.`));
  if (!headerValue.test(key)) {
    const message =
      "The admin key is empty, or holds a space or another character that no key has.";
    return fail(failure("bad-key", message));
  }
  if (!headerValue.test(idempotencyKey)) {
    return fail(
      failure("rejected", "The idempotency key must be printable ASCII, without spaces."),
    );
  }

  const headers = new Headers({
    authorization: `Bearer ${key}`,
    accept: "application/json",
    "user-agent": "sursa-console",
  });
  if (route.method !== "GET") headers.set("idempotency-key", idempotencyKey);
  if (call.body) headers.set("content-type", "application/json");
  const query = call.query ? `?${new URLSearchParams(call.query)}` : "";
  return succeed({
    url: apiUrl.replace(/\/+$/, "") + path + query,
    method: route.method,
    headers,
    body: call.body && JSON.stringify(call.body),
  });
}

function interpret(
  answer: Exchange,
  { key, quotesSursa }: Connection,
  { route, hasCursor = false }: Call,
): Result<string, SursaFailure> {
  if (answer.kind === "unanswered") return fail(interrupted(route, answer.why, answer));
  if (!isSuccess(answer.status))
    return fail(refused(route, answer, { key, hasCursor, quotesSursa }));

  const isWrite = route.method !== "GET";
  if (isWebPage(answer.text)) {
    const message =
      "The reply was a web page, not Sursa's API. Check SURSA_API_URL, and any proxy on the way.";
    return fail(failure("unreadable", message, isWrite));
  }
  if (isWrite || answer.body === "whole") return succeed(answer.text);
  if (answer.body === "too-large") return fail(tooLarge());
  return fail(interrupted(route, answer.body, { code: null, mayHaveArrived: true }));
}

function retryAfterMs(headers: Headers, tries: number) {
  const given = headers.get("retry-after") ?? "";
  // A date is measured against Sursa's own clock, which may differ from ours.
  const asked = /^\d+(\.\d+)?$/.test(given)
    ? Number(given) * 1000
    : Date.parse(given) - (Date.parse(headers.get("date") ?? "") || Date.now());
  return asked >= 0 ? Math.min(asked, longestHoldMs) : 1000 * 2 ** (tries - 1);
}
