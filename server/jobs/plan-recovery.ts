import type { z } from "zod";
import { attemptsLeft, lastAttemptCaution, poisonBlockerCaution } from "@/domain/caution";
import type { Incident } from "@/domain/incident";
import type { EndpointPlan, RecoveryPlan } from "@/domain/recovery-plan";
import { succeed, type Result } from "@/domain/result";
import { listExhausted } from "@/server/deliveries/list-exhausted";
import { withCautions } from "@/server/deliveries/read-cautions";
import { endpointInput, findEndpoint } from "@/server/endpoints/find-endpoint";
import { listIncidents } from "@/server/incidents/list-incidents";
import type { Scope } from "@/server/scope";
import { blockerOf, needsResume } from "./endpoint-signs";
import { findBusyEndpoints } from "./running-parts";

/** Without an endpoint, it is Recover all. */
export const recoveryInput = endpointInput.partial();

function planUnblock({ endpoint, diagnosis }: Incident): EndpointPlan["unblock"] {
  if (needsResume(endpoint)) return { kind: "resume" };
  const head = blockerOf(endpoint);
  if (!head) return null;
  const cautions = [
    ...(diagnosis.cause === "poison" ? [poisonBlockerCaution] : []),
    ...(attemptsLeft(head) === 1 ? [lastAttemptCaution] : []),
  ];
  return { kind: "retry", blocker: { ...head, cautions } };
}

/** The plan for each incident, with our key of its endpoint. */
export async function draftRecovery(scope: Scope, endpointId: string | undefined) {
  const { db, organization } = scope;
  const incidents = await listIncidents(scope);
  const isDisabled = ({ endpoint }: Incident) => endpoint.state === "disabled";
  const wanted = incidents.filter((incident) =>
    endpointId === undefined ? !isDisabled(incident) : incident.endpoint.id === endpointId,
  );
  const busy = await findBusyEndpoints(db, organization.id);
  const rows = await db.endpoint.findMany({
    where: { organizationId: organization.id, sursaId: { in: wanted.map((i) => i.endpoint.id) } },
  });

  const drafts: { key: number; plan: EndpointPlan }[] = [];
  for (const incident of wanted) {
    const row = rows.find(({ sursaId }) => sursaId === incident.endpoint.id);
    if (!row) continue;
    const unqueued = (await listExhausted(scope, row)).filter(({ queuedAgain }) => !queuedAgain);
    const plan = {
      endpoint: incident.endpoint,
      unblock: planUnblock(incident),
      exhausted: await withCautions(scope, row, unqueued),
      busy: busy.get(row.id) ?? null,
    };
    drafts.push({ key: row.id, plan });
  }
  const disabled = endpointId === undefined ? incidents.filter(isDisabled) : [];
  return { drafts, disabled: disabled.map(({ endpoint }) => endpoint.name) };
}

export async function planRecovery(
  scope: Scope,
  { endpointId }: z.output<typeof recoveryInput>,
): Promise<Result<RecoveryPlan>> {
  const found = endpointId === undefined ? null : await findEndpoint(scope, endpointId);
  if (found && !found.ok) return found;
  const { drafts, disabled } = await draftRecovery(scope, endpointId);
  return succeed({ endpoints: drafts.map(({ plan }) => plan), disabled });
}
