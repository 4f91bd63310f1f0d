import { endpointName } from "@/domain/endpoint-name";
import type { Scope } from "@/server/scope";

/** Every endpoint by name, for a filter. Deleted ones stay, as their history does. */
export async function listEndpointNames({ db, organization }: Scope) {
  const endpoints = await db.endpoint.findMany({
    where: { organizationId: organization.id },
    select: { sursaId: true, url: true, description: true, deletedAt: true },
  });
  return endpoints
    .map((endpoint) => ({
      id: endpoint.sursaId,
      name: endpointName(endpoint) + (endpoint.deletedAt === null ? "" : " (deleted)"),
    }))
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}
