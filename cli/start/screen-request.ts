import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";

/** Next's own limit for an action, which is all that takes a body. */
const MAX_BODY_BYTES = 1024 * 1024;

const PEER = "x-sursa-console-peer";
const RELAY = "x-sursa-console-relay";
const relayKey = randomUUID();

const securityHeaders = {
  // proxy.ts replaces this on pages. Whatever else is opened in a tab may run and load nothing.
  "Content-Security-Policy": "default-src 'none'; frame-ancestors 'none'",
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
  // Under `no-referrer`, forms would send no origin for Next to check.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

/** Next lets a client's X-Forwarded-For stand, and offers no other way to learn the address. */
function notePeer({ headers, socket }: IncomingMessage) {
  // Next passes some actions on to itself over HTTP, with their headers. Those keep their peer.
  if (headers[RELAY] !== relayKey) headers[PEER] = socket.remoteAddress ?? "";
  headers[RELAY] = relayKey;
}

function refuseAsTooLarge(request: IncomingMessage, response: ServerResponse) {
  if (response.headersSent) return void request.destroy();
  response.writeHead(413, { "Content-Type": "text/plain", Connection: "close" });
  response.end("A request may hold at most 1 MB.", () => request.destroy());
}

/** A body of no stated length is counted as it arrives, without being taken from its reader. */
function limitChunks(request: IncomingMessage, response: ServerResponse) {
  const push = request.push.bind(request);
  let size = 0;
  request.push = (chunk: Buffer | null) => {
    if (size > MAX_BODY_BYTES) return false;
    size += chunk?.length ?? 0;
    if (size <= MAX_BODY_BYTES) return push(chunk);
    refuseAsTooLarge(request, response);
    return false;
  };
}

/** What holds for every request, before Next sees it. False when it has been refused. */
export function screenRequest(request: IncomingMessage, response: ServerResponse, publicUrl = "") {
  notePeer(request);
  for (const [name, value] of Object.entries(securityHeaders)) response.setHeader(name, value);
  if (publicUrl.startsWith("https:")) {
    response.setHeader("Strict-Transport-Security", "max-age=31536000");
  }
  if (!request.url?.startsWith("/_next/static/")) response.setHeader("Cache-Control", "no-store");

  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) {
    refuseAsTooLarge(request, response);
    return false;
  }
  if (request.headers["transfer-encoding"]) limitChunks(request, response);
  return true;
}
