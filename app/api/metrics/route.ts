import { writeMetrics } from "@/server/metrics/write-metrics";
import { hashToken } from "@/server/secrets/token";
import { consoleContext } from "@/web/console-context";

const reply = (text: string, status: number, headers = {}) =>
  new Response(text, { status, headers: { "Cache-Control": "no-store", ...headers } });

export async function GET(request: Request) {
  const context = consoleContext();
  const { metricsToken } = context.settings;
  if (!metricsToken) return reply("Set METRICS_TOKEN to turn metrics on.\n", 404);

  const given = /^Bearer +(\S+)$/i.exec(request.headers.get("authorization") ?? "")?.[1] ?? "";
  // The time that comparing two digests takes says nothing about the token.
  if (hashToken(given) !== hashToken(metricsToken)) {
    return reply("Send METRICS_TOKEN as a bearer token.\n", 401, { "WWW-Authenticate": "Bearer" });
  }
  const { text, contentType } = await writeMetrics(context);
  return reply(text, 200, { "Content-Type": contentType });
}
