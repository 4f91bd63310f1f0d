import { maxBodyBytes, parseEvent } from "./event.ts";
import { readCapped } from "./read-capped.ts";
import type { Secrets } from "./secret.ts";
import { readHeader, type HeaderSource } from "./signature-formats.ts";
import type { EventStore } from "./store.ts";
import { createVerifier } from "./verify.ts";

export type Failure = { status: number; message: string; cause?: unknown };

export type HandlerOptions = {
  /** Takes `process.env.SURSA_WEBHOOK_SECRET` as it is, and throws when that is unset. */
  secrets: Secrets | undefined;
  store: EventStore;
  /** 5 MB by default. */
  maxBodyBytes?: number;
  /** Told of each answer other than 204. By default, a 5xx goes to `console.error`. */
  onFailure?: (failure: Failure) => void;
};

type Incoming = {
  method: string | undefined;
  headers: HeaderSource;
  body: Parameters<typeof readCapped>[0] | "already-read";
};

type Reply = { status: number; headers: Record<string, string>; body: string | null };

const extraHeaders: Record<number, Record<string, string>> = {
  405: { allow: "POST" },
  503: { "retry-after": "60" },
};

/** What both handlers do, free of either transport. */
export function createReceiver(options: HandlerOptions): (request: Incoming) => Promise<Reply> {
  const { store, maxBodyBytes: limit = maxBodyBytes, onFailure = logServerFailure } = options;
  const verify = createVerifier(options.secrets);
  const tooLarge = { status: 413, message: `The body is over the limit of ${limit} bytes.` };

  async function accept({ method, headers, body: chunks }: Incoming): Promise<Failure | null> {
    if (method !== "POST") return { status: 405, message: "Deliveries arrive by POST." };
    if (chunks === "already-read") {
      const message = "The raw body was already read. Put this handler before any body parser.";
      return { status: 500, message };
    }
    if (Number(readHeader(headers, "content-length")) > limit) return tooLarge;

    const body = await readCapped(chunks, limit).catch(() => "cut-off" as const);
    if (body === "cut-off") return { status: 400, message: "The body was cut off." };
    if (!body) return tooLarge;

    const verdict = verify({ headers, body });
    if (!verdict.ok) return { status: 400, message: verdict.message };
    const parsed = parseEvent(new TextDecoder().decode(body));
    if (!parsed.ok) return { status: 400, message: parsed.message };

    try {
      await store.saveOnce(parsed.event);
      return null;
    } catch (cause) {
      return { status: 503, message: "The event could not be stored.", cause };
    }
  }

  return async (request) => {
    const failure = await accept(request);
    if (!failure) return { status: 204, headers: {}, body: null };
    onFailure(failure);
    const { status, message } = failure;
    const headers = { "content-type": "text/plain; charset=utf-8", ...extraHeaders[status] };
    return { status, headers, body: message };
  };
}

function logServerFailure({ status, message, cause }: Failure): void {
  if (status >= 500) console.error(`sursa-receiver: ${message}`, cause ?? "");
}
