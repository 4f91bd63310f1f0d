import { endpointName } from "@/domain/endpoint-name";
import { unsendableKinds } from "@/domain/fate";
import { succeed, type Result } from "@/domain/result";
import type { Event } from "@/server/database/generated/sqlite/client";
import { eventFile } from "@/server/events/export-events";
import { describeFilter, type Export } from "@/server/exports/export";
import type { Scope } from "@/server/scope";
import { resolveGapFilter, type GapFilter } from "./gap-filter";
import { walkFates } from "./walk-fates";

/** The events that an endpoint lacks and Sursa cannot send, oldest first, dismissed or not. */
export async function exportUnsent(
  scope: Scope,
  filter: GapFilter,
): Promise<Result<Export<Event>>> {
  const resolved = await resolveGapFilter(scope, filter);
  if (!resolved.ok) return resolved;
  const { row, endpoint, asked } = resolved.value;
  const kinds = unsendableKinds.filter((kind) => (filter.reason ?? kind) === kind);

  async function* unsent() {
    for await (const batch of walkFates(scope, endpoint, asked)) {
      yield batch.flatMap(({ event, fate }) =>
        fate.owed && kinds.includes(fate.kind) ? event : [],
      );
    }
  }
  return succeed({
    name: "unsent-events",
    audit: {
      action: "export.events",
      target: `Events not sent to ${endpointName(row)}`,
      endpointId: row.sursaId,
      detail: describeFilter(filter),
    },
    ...eventFile(scope, unsent()),
  });
}
