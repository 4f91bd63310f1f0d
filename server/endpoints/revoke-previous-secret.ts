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
  // The end is kept, as it may explain the failures that follow.
  const at = scope.now();
  await scope.db.overlapEstimate.updateMany({
    where: { endpointId: endpoint.id, endsAt: { gt: at } },
    data: { endsAt: at },
  });
  return succeed(null);
});
