import { succeed } from "@/domain/result";
import { onEndpoint } from "./find-endpoint";
import { endpointSighting, writeToSursa } from "./write-to-sursa";

export const revokePreviousSecret = onEndpoint(async (scope, endpoint) => {
  const reply = await writeToSursa(scope, {
    action: "secret.revoke-previous",
    on: endpoint,
    call: (sursa) => sursa.revokePreviousSecret(endpoint.sursaId),
    sighting: endpointSighting,
  });
  if (!reply.ok) return reply;
  await scope.db.overlapEstimate.deleteMany({ where: { endpointId: endpoint.id } });
  return succeed(null);
});
