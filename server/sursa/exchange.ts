export const largestReplyBytes = 32_000_000;

export type Exchange =
  | {
      kind: "answered";
      status: number;
      headers: Headers;
      /** As much as arrived. */
      text: string;
      body: "whole" | "too-large" | Interruption;
    }
  | { kind: "unanswered"; why: Interruption; code: string | null; mayHaveArrived: boolean };

export type Interruption = "timeout" | "aborted" | "disconnected";

type Cause = { code?: unknown; syscall?: unknown; errors?: Cause[] } | undefined;

const beforeSendingCodes = /^UND_ERR_CONNECT_TIMEOUT$|CERT|^UNABLE_TO_|WRONG_VERSION_NUMBER$/;

function failedBeforeSending(cause: Cause): boolean {
  if (cause?.errors) return cause.errors.every(failedBeforeSending);
  if (cause?.syscall === "connect" || cause?.syscall === "getaddrinfo") return true;
  return beforeSendingCodes.test(String(cause?.code));
}

/** One HTTP request, never repeated and never redirected, with its time and size bounded. */
export async function exchange(
  url: string,
  request: { method: string; headers: Headers; body?: string },
  limits: { timeoutMs: number; signal: AbortSignal },
): Promise<Exchange> {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), limits.timeoutMs);
  const signal = AbortSignal.any([limits.signal, timeout.signal]);
  const interruption = () =>
    limits.signal.aborted ? "aborted" : timeout.signal.aborted ? "timeout" : "disconnected";
  try {
    const response = await fetch(url, {
      ...request,
      signal,
      redirect: "manual",
      cache: "no-store",
    });
    const { bytes, end } = await readBody(response);
    return {
      kind: "answered",
      status: response.status,
      headers: response.headers,
      text: new TextDecoder().decode(bytes),
      body: end === "interrupted" ? interruption() : end,
    };
  } catch (error) {
    // Only the code is kept: an error's message can quote the request's headers.
    const cause = (error as { cause?: Cause }).cause;
    const code = typeof cause?.code === "string" ? cause.code : null;
    const mayHaveArrived = !failedBeforeSending(cause);
    return { kind: "unanswered", why: interruption(), code, mayHaveArrived };
  } finally {
    clearTimeout(timer);
  }
}

async function readBody(response: Response) {
  const chunks: Uint8Array[] = [];
  const reader = response.body?.getReader();
  let size = 0;
  try {
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      chunks.push(part.value);
      size += part.value.length;
      if (size > largestReplyBytes) {
        await reader?.cancel();
        return { bytes: chunks[0], end: "too-large" } as const;
      }
    }
    return { bytes: Buffer.concat(chunks), end: "whole" } as const;
  } catch {
    return { bytes: Buffer.concat(chunks), end: "interrupted" } as const;
  }
}
