import { z } from "zod";
import { isChosen, type Choices, type EndpointPlan } from "@/domain/recovery-plan";
import { fail, succeed, type Result } from "@/domain/result";
import { actorName } from "@/server/audit/audit-entry";
import type { BlockerChoice } from "@/server/database/generated/sqlite/client";
import { endpointInput } from "@/server/endpoints/find-endpoint";
import { sursaId } from "@/server/input/sursa-id";
import { writeInTurn } from "@/server/mirror/write-in-turn";
import type { Scope } from "@/server/scope";
import { auditJob } from "./audit-job";
import { draftRecovery, recoveryInput } from "./plan-recovery";
import { findBusyEndpoints } from "./running-parts";

/** `shown` holds each endpoint of the plan that the person saw. No other is touched. */
export const startRecoveryInput = recoveryInput.extend({
  shown: z.array(endpointInput.extend({ skipped: z.array(sursaId), insisted: z.array(sursaId) })),
});

function chooseForBlocker({ unblock }: EndpointPlan, choices: Choices): BlockerChoice {
  if (unblock?.kind !== "retry") return "retry";
  if (!isChosen(unblock.blocker, choices)) return "leave";
  return unblock.blocker.cautions.some(({ kind }) => kind === "last-attempt") ? "insist" : "retry";
}

const itemsOf = ({ exhausted }: EndpointPlan, choices: Choices) =>
  exhausted.map((delivery, index) => {
    const { id: deliveryId, eventId, eventType, sequence, cautions } = delivery;
    const item = { position: index + 1, deliveryId, eventId, eventType, sequence };
    if (isChosen(delivery, choices)) {
      const insisted = cautions.some(({ kind }) => kind === "overtaken");
      return { ...item, state: "planned" as const, insisted };
    }
    return { ...item, state: "omitted" as const, note: cautions[0]?.text ?? "It was unticked." };
  });

/** Whoever asks for a recovery that is under way is given that job to watch. */
export async function startRecovery(
  scope: Scope,
  { endpointId, shown }: z.output<typeof startRecoveryInput>,
): Promise<Result<{ jobId: number }>> {
  const organizationId = scope.organization.id;
  const { drafts } = await draftRecovery(scope, endpointId);
  const wanted = drafts.flatMap((draft) => {
    const choices = shown.find((each) => each.endpointId === draft.plan.endpoint.id);
    return choices ? { ...draft, choices } : [];
  });

  const jobId = await writeInTurn(scope, { organizationId }, async (tx) => {
    const busy = await findBusyEndpoints(tx, organizationId);
    const free = wanted.filter(({ key }) => !busy.has(key));
    if (free.length === 0) return wanted[0] && busy.get(wanted[0].key)?.jobId;

    const at = scope.now();
    const createdBy = actorName(scope.actor);
    const { id: jobId } = await tx.job.create({
      data: { organizationId, kind: "recover", createdAt: at, startedAt: at, createdBy },
    });
    for (const { key, plan, choices } of free) {
      await tx.jobPart.create({
        select: { id: true },
        data: {
          organizationId,
          jobId,
          endpointId: key,
          step: "test",
          since: at,
          unblock: plan.unblock?.kind,
          blocker: chooseForBlocker(plan, choices),
          waiting: plan.endpoint.backlog?.count,
          itemCount: plan.exhausted.length,
          items: { createMany: { data: itemsOf(plan, choices) } },
        },
      });
    }
    await auditJob(scope, tx, "job.recover", jobId);
    return jobId;
  });

  if (!jobId) return fail({ kind: "refused", message: "There is nothing left to recover." });
  return succeed({ jobId });
}
