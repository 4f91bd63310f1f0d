import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import type { SandboxState } from "@/domain/sandbox";
import type { Scope } from "@/server/scope";
import { controlsFor } from "./control-sandbox";

export async function readSandbox(scope: Scope): Promise<Result<SandboxState>> {
  const controls = controlsFor(scope);
  const listed = controls.ok ? await controls.value.listReceivers() : controls;
  if (!listed.ok) return listed;
  const { faultOf, spareUrl } = listed.value;
  const endpoints = await scope.db.endpoint.findMany({
    where: { organizationId: scope.organization.id, deletedAt: null },
    orderBy: [{ createdAt: "asc" }, { id: "asc" }],
  });
  const receivers = endpoints.flatMap((endpoint) => {
    const fault = faultOf.get(endpoint.sursaId);
    return fault === undefined
      ? []
      : { endpointId: endpoint.sursaId, name: endpointName(endpoint), fault };
  });
  return succeed({ receivers, spareUrl });
}
