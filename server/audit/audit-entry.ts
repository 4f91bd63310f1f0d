import type { AuditAction } from "@/domain/audit-actions";
import type { Context } from "@/server/context";
import type { AuditOutcome, Organization } from "@/server/database/generated/sqlite/client";
import type { Actor } from "@/server/scope";

export type AuditSubject = {
  action: AuditAction;
  target: string;
  /** Sursa's id of the endpoint concerned. */
  endpointId?: string;
  detail?: string;
};

/** Someone who is not signed in is known only by what they typed. */
type AuditActor = Actor | { kind: "person"; email: string; address: string };

export function actorName(actor: AuditActor) {
  if (actor.kind === "person") return actor.email;
  return actor.errand ? `Sursa Console for ${actor.errand.startedBy}` : "Sursa Console";
}

export async function writeAuditEntry(
  { db, now, actor, organization }: Context & { actor: AuditActor; organization?: Organization },
  subject: AuditSubject,
  outcome: AuditOutcome,
) {
  const { id } = await db.auditEntry.create({
    data: {
      organizationId: organization?.id,
      createdAt: now(),
      actorKind: actor.kind,
      actorName: actorName(actor),
      address: actor.kind === "person" ? actor.address : undefined,
      ...subject,
      outcome,
    },
    select: { id: true },
  });
  return id;
}

/** Completes an entry that was written as `unknown` before its call. */
export async function completeAuditEntry(
  { db }: Context,
  id: number,
  result: { outcome: AuditOutcome } & Pick<AuditSubject, "detail" | "endpointId">,
) {
  await db.auditEntry.update({ where: { id }, data: result, select: { id: true } });
}
