import { z } from "zod";
import { fateKinds } from "@/domain/fate";
import { fail, succeed, type Result } from "@/domain/result";
import type { Span } from "@/domain/span";
import { endpointInput, findEndpoint, noSuchEndpoint } from "@/server/endpoints/find-endpoint";
import { readChronicles, type Chronicle } from "@/server/fates/read-chronicles";
import { periodBounds, periodFields } from "@/server/lists/period";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import type { Scope } from "@/server/scope";

export const gapFilter = endpointInput.extend({
  ...periodFields,
  reason: z
    .string()
    .toLowerCase()
    .pipe(z.enum(fateKinds, { error: ({ input }) => `“${String(input)}” is not a reason.` }))
    .optional(),
});

export type GapFilter = z.output<typeof gapFilter>;

/** The endpoint and the period that a filter names. A period with no end runs to `Infinity`. */
export async function resolveGapFilter(
  scope: Scope,
  filter: GapFilter,
): Promise<Result<{ row: Endpoint; endpoint: Chronicle; asked: Span }>> {
  const found = await findEndpoint(scope, filter.endpointId);
  if (!found.ok) return found;
  const row = found.value;
  const [endpoint] = await readChronicles(scope, row.organizationId, { id: row.id });
  if (!endpoint) return noSuchEndpoint;
  const { gte: since = 0, lt: until = Infinity } = periodBounds(filter, scope.now());
  if (since >= until)
    return fail({ kind: "invalid", message: "The period ends before it begins." });
  return succeed({ row, endpoint, asked: { since, until } });
}
