import { setTimeout as sleep } from "node:timers/promises";
import { readCapped } from "./read-capped.ts";

const maxReplyBytes = 32 * 1024 * 1024;
const timeoutMs = 15_000;
const maxTries = 5;
const maxWaitMs = 120_000;

export type FeedAccess = {
  /** A key with role `admin` and scope `webhooks:manage`. */
  apiKey: string;
  /** Sursa's own by default. Plain http is for loopback only. */
  apiUrl?: string;
  signal?: AbortSignal;
};

type Reply =
  | { outcome: "page"; json: string }
  | { outcome: "too-large" }
  | { outcome: "refused"; message: string };

type Setback = { outcome: "try-again"; message: string; waitMs?: number };

/** Throws at once on a bad key or address. */
export function connectFeed({ apiKey, apiUrl = "https://api.sursa.com", signal }: FeedAccess) {
  const address = feedAddress(apiUrl);
  // Checked here because fetch would quote a bad header value, key and all, in its error.
  if (!/^[!-~]+$/.test(apiKey.trim())) {
    throw new Error("The Sursa key is empty, or holds a space or a character outside ASCII.");
  }
  const headers = { authorization: `Bearer ${apiKey.trim()}`, accept: "application/json" };

  async function tryOnce(query: URLSearchParams): Promise<Reply | Setback> {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const response = await fetch(`${address}?${query}`, {
        headers,
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      return await readReply(response);
    } catch (error) {
      signal?.throwIfAborted();
      const cause = timeout.aborted ? `no answer in ${timeoutMs / 1000} s` : rootMessage(error);
      return { outcome: "try-again", message: `The feed could not be read: ${cause}.` };
    }
  }

  return async (query: URLSearchParams): Promise<Reply> => {
    for (let tries = 1; ; tries++) {
      const reply = await tryOnce(query);
      if (reply.outcome !== "try-again") return reply;
      const waitMs = reply.waitMs ?? 125 * 2 ** tries;
      if (tries === maxTries || waitMs > maxWaitMs) throw new Error(reply.message);
      await sleep(waitMs, undefined, { signal });
    }
  };
}

function feedAddress(apiUrl: string): string {
  const url = URL.canParse(apiUrl) ? new URL(apiUrl) : null;
  const isLoopback = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url?.hostname ?? "");
  if (url?.protocol !== "https:" && !(url?.protocol === "http:" && isLoopback)) {
    throw new Error("Sursa's address must start with https://, or with http:// on loopback.");
  }
  return `${url.origin}${url.pathname.replace(/\/+$/, "")}/v1/webhook-events`;
}

async function readReply(response: Response): Promise<Reply | Setback> {
  if (response.ok) {
    const body = await readCapped(response.body ?? [], maxReplyBytes);
    if (!body) return { outcome: "too-large" };
    return { outcome: "page", json: new TextDecoder().decode(body) };
  }

  await response.body?.cancel();
  const { status } = response;
  const message = `The feed answered ${status}.${explainStatus(status)}`;
  if (status !== 429 && status < 500) return { outcome: "refused", message };
  return { outcome: "try-again", message, waitMs: readRetryAfter(response.headers) };
}

function explainStatus(status: number): string {
  if (status < 400) return " A redirect is never followed, as the key would go with it.";
  if (status === 401) return " Sursa does not accept the key.";
  if (status === 403) return " The key needs role admin and scope webhooks:manage.";
  return "";
}

function readRetryAfter(headers: Headers): number | undefined {
  const value = headers.get("retry-after") ?? "";
  const waitMs = /^\d+$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

function rootMessage(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return (error.cause ? rootMessage(error.cause) : "") || error.message;
}
