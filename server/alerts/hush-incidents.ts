import { z } from "zod";
import { snoozeHours, type Hush } from "@/domain/alerts/hush";
import { endpointName } from "@/domain/endpoint-name";
import { succeed, type Result } from "@/domain/result";
import { HOUR } from "@/domain/time";
import { actorName, type AuditSubject } from "@/server/audit/audit-entry";
import { writeAudited } from "@/server/audit/write-audited";
import { noSuchEndpoint } from "@/server/endpoints/find-endpoint";
import { sursaId } from "@/server/input/sursa-id";
import type { Scope } from "@/server/scope";

const MOST_AT_ONCE = 900;

/** One incident, or all of a host's. */
export const incidentsInput = z.object({
  endpointIds: z.array(sursaId).max(MOST_AT_ONCE, `Choose at most ${MOST_AT_ONCE} incidents.`),
});
export const snoozeInput = incidentsInput.extend({ hours: z.literal(snoozeHours) });

type Incidents = z.output<typeof incidentsInput>;

export const listHushes = ({ db, organization }: Scope): Promise<Hush[]> =>
  db.alertHush.findMany({
    where: { organizationId: organization.id },
    select: { endpointId: true, at: true, by: true, until: true },
  });

async function replaceHushes(
  scope: Scope,
  { endpointIds }: Incidents,
  hush: Pick<Hush, "until"> | null,
  what: Pick<AuditSubject, "action" | "detail">,
): Promise<Result<null>> {
  const { db, now, actor } = scope;
  const organizationId = scope.organization.id;
  const ids = [...new Set(endpointIds)];
  const endpoints = await db.endpoint.findMany({ where: { organizationId, sursaId: { in: ids } } });
  if (endpoints.length < ids.length) return noSuchEndpoint;

  const by = actorName(actor);
  await writeAudited(scope, async (tx, audit) => {
    for (const endpoint of endpoints) {
      await audit({ ...what, target: endpointName(endpoint), endpointId: endpoint.sursaId });
    }
    await tx.alertHush.deleteMany({ where: { organizationId, endpointId: { in: ids } } });
    if (!hush) return;
    const data = ids.map((endpointId) => ({ organizationId, endpointId, at: now(), by, ...hush }));
    await tx.alertHush.createMany({ data });
  });
  return succeed(null);
}

export const acknowledgeIncidents = (scope: Scope, input: Incidents) =>
  replaceHushes(scope, input, { until: null }, { action: "incident.acknowledge" });

export const snoozeIncidents = (scope: Scope, input: z.output<typeof snoozeInput>) =>
  replaceHushes(
    scope,
    input,
    { until: scope.now() + input.hours * HOUR },
    { action: "incident.snooze", detail: `For ${input.hours} h.` },
  );

export const unhushIncidents = (scope: Scope, input: Incidents) =>
  replaceHushes(scope, input, null, { action: "incident.unhush" });
