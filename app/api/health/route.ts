import { isHealthy } from "@/server/metrics/check-health";
import { consoleContext } from "@/web/console-context";

/** Open to anyone, so it says nothing more. */
export async function GET() {
  const healthy = await isHealthy(consoleContext());
  return Response.json(
    { status: healthy ? "ok" : "database unavailable" },
    { status: healthy ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
