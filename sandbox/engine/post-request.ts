import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { SECOND } from "../time";
import type { AddressRule } from "./address-rule";
import type { Answer } from "./retry-rules";

const KEPT_BODY_BYTES = 64 * 1024;

export type Transport = { addressRule: AddressRule; timeoutMs: number };
type Request = { url: URL; headers: Record<string, string>; body: string };

export const CLOSED = { error: "Connection closed without a response" };
export const timedOut = (ms: number): Answer => ({ error: `Timed out after ${ms / SECOND} s` });

/** One POST on a connection of its own. It follows no redirect, and a failure is a value. */
export async function postRequest(
  { addressRule, timeoutMs }: Transport,
  { url, headers, body }: Request,
  stop: AbortSignal,
): Promise<Answer> {
  const controller = new AbortController();
  const { signal } = controller;
  const abort = () => controller.abort();
  const deadline = setTimeout(abort, timeoutMs);
  stop.addEventListener("abort", abort);
  try {
    const addresses = await Promise.race([addressRule(url), once(signal, "abort").then(() => [])]);
    signal.throwIfAborted();
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      (url.protocol === "https:" ? https : http)
        .request(url, { method: "POST", headers, signal, agent: false, lookup: only(addresses) })
        .on("response", resolve)
        .on("error", reject)
        .end(body);
    });
    return {
      status: response.statusCode ?? 0,
      retryAfter: response.headers["retry-after"],
      body: await readStart(response),
    };
  } catch (error) {
    return signal.aborted ? timedOut(timeoutMs) : { error: describe(error as Error) };
  } finally {
    clearTimeout(deadline);
    stop.removeEventListener("abort", abort);
  }
}

/** Connects to the addresses that were checked: a second lookup could answer differently. */
function only(addresses: string[]): LookupFunction {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  return (_hostname, { all }, done) =>
    all ? done(null, found) : done(null, found[0]?.address ?? "", found[0]?.family);
}

async function readStart(response: IncomingMessage) {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      size += chunk.length;
      if (size >= KEPT_BODY_BYTES) break;
    }
  } catch {
    // The status came in time, and stands even if the body breaks off.
  }
  return Buffer.concat(chunks).toString("utf8", 0, KEPT_BODY_BYTES);
}

function describe({ code = "", message }: NodeJS.ErrnoException) {
  if (code === "ECONNREFUSED") return "Connection refused";
  if (code === "ECONNRESET" || code === "EPIPE") return CLOSED.error;
  if (/CERT|TLS|SSL|EPROTO|UNABLE_TO_VERIFY/.test(code)) return `TLS handshake failed (${code})`;
  return message || code;
}
