import { succeed } from "@/domain/result";
import type { ResumeTicket } from "@/domain/resume-outcome";
import { onEndpoint } from "./find-endpoint";
import { endpointSighting, writeToSursa } from "./write-to-sursa";

export const resumeEndpoint = onEndpoint(async (scope, endpoint) => {
  const latest = await scope.db.delivery.findFirst({
    where: { id: endpoint.latestId ?? -1 },
    select: { lastAttemptAt: true },
  });
  const reply = await writeToSursa(scope, {
    action: "endpoint.resume",
    on: endpoint,
    call: (sursa) => sursa.resume(endpoint.sursaId),
    sighting: endpointSighting,
  });
  if (!reply.ok && reply.failure.kind !== "unknown") return reply;
  return succeed<ResumeTicket>({
    at: reply.at,
    lastAttemptAt: latest?.lastAttemptAt ?? null,
    replyLost: !reply.ok,
  });
});
