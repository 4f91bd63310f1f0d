import type { Scope } from "@/server/scope";
import { endpointSummarizer, withQueue } from "./summarize-endpoint";

/** An endpoint's row and its summary, by our own key. */
export async function readSummary(scope: Scope, id: number) {
  const summarize = await endpointSummarizer(scope);
  const row = await scope.db.endpoint.findUniqueOrThrow({ where: { id }, include: withQueue });
  return { row, endpoint: await summarize(row) };
}
