import type { LookupAddress } from "node:dns";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { fail, succeed, type Result } from "@/domain/result";
import { formatSpan, SECOND } from "@/domain/time";

type Call = {
  /** With this it is a POST, and without it a GET. */
  json?: unknown;
  headers?: Record<string, string>;
  /** The only addresses to connect to, so that DNS is not asked again after they were checked. */
  pinned?: LookupAddress[];
  timeoutMs?: number;
};

const lookupAmong =
  (addresses: LookupAddress[]): LookupFunction =>
  (_hostname, { all }, answer) =>
    all ? answer(null, addresses) : answer(null, addresses[0]?.address ?? "", addresses[0]?.family);

/** Slack explains a refusal in one word, such as `channel_is_archived`. Longer text may quote the URL. */
async function readErrorWord(response: IncomingMessage) {
  for await (const chunk of response) return /^[a-z_]{1,40}$/.exec(String(chunk).trim())?.[0];
}

async function describeRefusal(response: IncomingMessage, status: number) {
  if (status >= 300 && status < 400) return `It answered ${status}, and no redirect is followed.`;
  const word = await readErrorWord(response);
  return `It answered ${status}${word ? ` (${word})` : ""}.`;
}

/** One request that wants a 2xx. The URL is a credential, so no failure repeats any part of it. */
export async function callUrl(
  url: URL,
  { json, headers, pinned, timeoutMs = 10 * SECOND }: Call = {},
): Promise<Result<null, string>> {
  const signal = AbortSignal.timeout(timeoutMs);
  const body = json === undefined ? undefined : JSON.stringify(json);
  let request;
  try {
    request = (url.protocol === "https:" ? https : http).request(url, {
      method: body ? "POST" : "GET",
      headers: {
        "User-Agent": "sursa-console",
        ...(body && { "Content-Type": "application/json" }),
        ...headers,
      },
      // A kept connection could be one that was opened without the check.
      agent: false,
      lookup: pinned && lookupAmong(pinned),
      signal,
    });
    // An error after the reply has begun shows in the reading of it.
    request.on("error", () => {});
    const [response] = (await once(request.end(body), "response")) as [IncomingMessage];
    const status = response.statusCode ?? 0;
    if (status >= 200 && status < 300) return succeed(null);
    return fail(await describeRefusal(response, status));
  } catch (error) {
    if (signal.aborted) return fail(`It did not answer within ${formatSpan(timeoutMs)}.`);
    return fail(`The connection failed (${(error as NodeJS.ErrnoException).code ?? "no reason"}).`);
  } finally {
    request?.destroy();
  }
}
