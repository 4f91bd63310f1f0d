import { OUTSIDE } from "@/domain/audit";
import type { AuditAction } from "@/domain/audit-actions";
import { maskUrlsIn } from "@/domain/mask-url";
import type { Transaction } from "@/server/database/database";
import type { AuditOutcome } from "@/server/database/generated/sqlite/client";
import type { Actor } from "@/server/scope";
import { firstBytes, hideSecrets, storable } from "@/server/stored-text";

export type AuditSubject = {
  action: AuditAction;
  target: string;
  /** Sursa's id of the endpoint concerned. */
  endpointId?: string;
  detail?: string;
};

/** Someone who is not signed in is known only by what they typed. */
type AuditActor = Actor | { kind: "person"; email: string; address: string } | { kind: "outside" };

/** A Scope is one. Without an organization, the entry concerns the whole console. */
type Writer = {
  db: Transaction;
  now: () => number;
  actor: AuditActor;
  organization?: { id: number };
};

const LONGEST_TEXT_BYTES = 16_000;

/** People and Sursa both have a hand in an entry's text, and a description may hold a secret. */
const clean = (text: string) =>
  firstBytes(storable(maskUrlsIn(hideSecrets(text))), LONGEST_TEXT_BYTES);

export const errandActorName = (startedBy: string) => `Sursa Console for ${startedBy}`;

export function actorName(actor: AuditActor) {
  if (actor.kind === "person") return actor.email;
  if (actor.kind === "outside") return OUTSIDE;
  return actor.errand ? errandActorName(actor.errand.startedBy) : "Sursa Console";
}

export async function writeAuditEntry(
  { db, now, actor, organization }: Writer,
  { action, target, endpointId, detail }: AuditSubject,
  outcome: AuditOutcome,
) {
  const { id } = await db.auditEntry.create({
    data: {
      organizationId: organization?.id,
      createdAt: now(),
      actorKind: actor.kind,
      actorName: clean(actorName(actor)),
      address: actor.kind === "person" ? actor.address : undefined,
      action,
      target: clean(target),
      endpointId,
      detail: detail && clean(detail),
      outcome,
    },
    select: { id: true },
  });
  return id;
}

/** Completes an entry that was written as `unknown` before its call. */
export async function completeAuditEntry(
  { db }: Pick<Writer, "db">,
  id: number,
  result: { outcome: AuditOutcome } & Pick<AuditSubject, "detail" | "endpointId">,
) {
  const data = { ...result, detail: result.detail && clean(result.detail) };
  await db.auditEntry.update({ where: { id }, data, select: { id: true } });
}
