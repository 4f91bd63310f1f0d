import { succeed, type Result } from "@/domain/result";
import { ALL_ENDPOINTS } from "@/server/rollups/tally";
import type { Scope } from "@/server/scope";
import { findEndpoint } from "./find-endpoint";

/** Whose deliveries a list or chart shows: one endpoint's, or with `ALL_ENDPOINTS` everyone's. */
export type Owner = { organizationId: number; endpointId: number };

export async function findOwner(scope: Scope, sursaId: string | undefined): Promise<Result<Owner>> {
  const organizationId = scope.organization.id;
  if (sursaId === undefined) return succeed({ organizationId, endpointId: ALL_ENDPOINTS });
  const found = await findEndpoint(scope, sursaId);
  return found.ok ? succeed({ organizationId, endpointId: found.value.id }) : found;
}
