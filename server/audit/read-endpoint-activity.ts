import type { EndpointActivity } from "@/domain/audit";
import { succeed, type Result } from "@/domain/result";
import { DAY } from "@/domain/time";
import { findEndpoint, type EndpointInput } from "@/server/endpoints/find-endpoint";
import type { Scope } from "@/server/scope";
import { toAuditRow } from "./list-audit";

const SHOWN = 5;
const MOVE_STANDS_OUT_FOR = 7 * DAY;

export async function readEndpointActivity(
  scope: Scope,
  { endpointId }: EndpointInput,
): Promise<Result<EndpointActivity>> {
  const endpoint = await findEndpoint(scope, endpointId);
  if (!endpoint.ok) return endpoint;
  const organizationId = scope.organization.id;
  const orderBy = [{ createdAt: "desc" as const }, { id: "desc" as const }];
  const [latest, moves] = await Promise.all([
    scope.db.auditEntry.findMany({ where: { organizationId, endpointId }, orderBy, take: SHOWN }),
    // Moves are few, and by the endpoint's index this would wade through a whole replay.
    scope.db.auditEntry.findMany({
      where: {
        organizationId,
        action: "endpoint.move-outside",
        createdAt: { gt: scope.now() - MOVE_STANDS_OUT_FOR },
      },
      orderBy,
    }),
  ]);
  const moved = moves.find((entry) => entry.endpointId === endpointId);
  return succeed({
    rows: latest.map((entry) => toAuditRow(scope, entry)),
    moved: moved ? toAuditRow(scope, moved) : null,
  });
}
