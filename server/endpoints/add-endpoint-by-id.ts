import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { recordSighting } from "@/server/mirror/record-sighting";
import { sursaFor } from "@/server/organizations/sursa-for";
import type { Scope } from "@/server/scope";
import { findEndpoint, type EndpointInput } from "./find-endpoint";

const nothingKnown = {
  url: "",
  status: "",
  description: null,
  eventTypes: null,
  payload: null,
  consecutiveFailures: null,
  previousSecretExpiresAt: null,
  createdAt: null,
};

/** For a Sursa with no endpoint list. Its documented list of deliveries proves that the id exists. */
export async function addEndpointById(
  scope: Scope,
  { endpointId }: EndpointInput,
): Promise<Result<EndpointInput>> {
  if ((await findEndpoint(scope, endpointId)).ok) return succeed({ endpointId });

  const { organization } = scope;
  const reply = await sursaFor(scope, organization, "person").listDeliveries(endpointId);
  if (!reply.ok) {
    const { kind, message } = reply.failure;
    const fields =
      kind === "not-found" ? { endpointId: "Sursa has no endpoint with this id." } : undefined;
    return fail({ kind: "refused", message, fields });
  }
  await writeAuditEntry(
    scope,
    { action: "endpoint.add-by-id", target: endpointId, endpointId },
    "done",
  );
  await recordSighting(scope, organization.id, {
    kind: "endpoints",
    at: reply.at,
    endpoints: [{ id: endpointId, ...nothingKnown }],
    wholeList: false,
  });
  return succeed({ endpointId });
}
