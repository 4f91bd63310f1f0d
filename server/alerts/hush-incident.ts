import { z } from "zod";
import { snoozeHours, type Hush } from "@/domain/alerts/hush";
import { endpointName } from "@/domain/endpoint-name";
import { succeed } from "@/domain/result";
import { HOUR } from "@/domain/time";
import { writeAuditEntry, type AuditSubject } from "@/server/audit/audit-entry";
import type { Endpoint } from "@/server/database/generated/sqlite/client";
import { endpointInput, onEndpoint } from "@/server/endpoints/find-endpoint";
import type { Scope } from "@/server/scope";

export const snoozeInput = endpointInput.extend({ hours: z.literal(snoozeHours) });

export const listHushes = ({ db, organization }: Scope): Promise<Hush[]> =>
  db.alertHush.findMany({
    where: { organizationId: organization.id },
    select: { endpointId: true, at: true, by: true, until: true },
  });

const keyOf = ({ organizationId, sursaId }: Endpoint) => ({ organizationId, endpointId: sursaId });

async function audit(
  scope: Scope,
  endpoint: Endpoint,
  what: Pick<AuditSubject, "action" | "detail">,
) {
  const subject = { ...what, target: endpointName(endpoint), endpointId: endpoint.sursaId };
  await writeAuditEntry(scope, subject, "done");
  return succeed(null);
}

function saveHush({ db, now, actor }: Scope, endpoint: Endpoint, until: number | null) {
  const hush = { at: now(), by: actor.kind === "person" ? actor.email : "Sursa Console", until };
  return db.alertHush.upsert({
    where: { organizationId_endpointId: keyOf(endpoint) },
    create: { ...keyOf(endpoint), ...hush },
    update: hush,
  });
}

export const acknowledgeIncident = onEndpoint(async (scope, endpoint) => {
  await saveHush(scope, endpoint, null);
  return audit(scope, endpoint, { action: "incident.acknowledge" });
});

export const snoozeIncident = onEndpoint(
  async (scope, endpoint, { hours }: z.output<typeof snoozeInput>) => {
    await saveHush(scope, endpoint, scope.now() + hours * HOUR);
    return audit(scope, endpoint, { action: "incident.snooze", detail: `For ${hours} h.` });
  },
);

export const unhushIncident = onEndpoint(async (scope, endpoint) => {
  await scope.db.alertHush.deleteMany({ where: keyOf(endpoint) });
  return audit(scope, endpoint, { action: "incident.unhush" });
});
