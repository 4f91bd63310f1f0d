import { z } from "zod";
import { auditOutcomes, OUTSIDE, type AuditPage, type AuditRow } from "@/domain/audit";
import { auditActions } from "@/domain/audit-actions";
import { may } from "@/domain/permissions";
import { succeed, type Result } from "@/domain/result";
import type { AuditEntry, Prisma } from "@/server/database/generated/sqlite/client";
import { findEndpoint } from "@/server/endpoints/find-endpoint";
import { cursorFields, keysetPage } from "@/server/lists/keyset";
import { periodBounds, periodFields } from "@/server/lists/period";
import { isOwner } from "@/server/organizations/as-owner";
import type { Scope } from "@/server/scope";
import { storableText, sursaId } from "@/server/sursa-id";
import { errandActorName } from "./audit-entry";

const word = storableText.trim().toLowerCase();

export const auditFilter = z.object({
  /** An e-mail address, or "outside". */
  actor: word.optional(),
  action: word
    .refine((action) => Object.hasOwn(auditActions, action), {
      error: ({ input }) => `“${String(input)}” is not an action that the log records.`,
    })
    .optional(),
  outcome: word.pipe(z.enum(auditOutcomes, "An outcome is done, refused or unknown.")).optional(),
  endpointId: sursaId.optional(),
  ...periodFields,
});
type Filter = z.output<typeof auditFilter>;

export const listAuditInput = auditFilter.extend(cursorFields);

type Slice = {
  where: Prisma.AuditEntryWhereInput;
  orderBy: [{ createdAt: "asc" | "desc" }, { id: "asc" | "desc" }];
  take: number;
};

async function listMembers({ db, organization }: Scope) {
  const users = await db.user.findMany({
    where: { memberships: { some: { organizationId: organization.id } } },
    select: { email: true },
    orderBy: { email: "asc" },
  });
  return users.map(({ email }) => email);
}

/** The organization's own entries. A person's include what a job did for them. */
function ownEntries({ organization }: Scope, actor?: string): Prisma.AuditEntryWhereInput[] {
  if (actor === undefined) return [{ organizationId: organization.id }];
  const names = actor === "outside" ? [OUTSIDE] : [actor, errandActorName(actor)];
  return names.map((actorName) => ({ organizationId: organization.id, actorName }));
}

/** Sign-ins and the like belong to no organization, so each one sees those of its members. */
async function sharedEntries(scope: Scope, actor?: string): Promise<Prisma.AuditEntryWhereInput> {
  // Someone has to see the tries at unknown accounts, and the sign-ins of former members.
  if (await isOwner(scope)) return { organizationId: null, actorName: actor };
  const members = (await listMembers(scope)).filter((email) => (actor ?? email) === email);
  // These name other organizations.
  const hidden = { NOT: { action: { startsWith: "organization." } } };
  return { organizationId: null, actorName: { in: members }, ...hidden };
}

/** Reads a slice of the entries that match. Each part is asked apart, so that an index orders it. */
export async function auditFinder(
  scope: Scope,
  { actor, action, outcome, endpointId, ...period }: Filter,
): Promise<Result<(slice: Slice) => Promise<AuditEntry[]>>> {
  const endpoint = endpointId === undefined ? null : await findEndpoint(scope, endpointId);
  if (endpoint && !endpoint.ok) return endpoint;
  const matching = { action, outcome, endpointId, createdAt: periodBounds(period, scope.now()) };
  const parts = [
    ...ownEntries(scope, actor),
    ...(endpoint ? [] : [await sharedEntries(scope, actor)]),
  ];

  return succeed(async ({ where, ...slice }: Slice) => {
    const found = await Promise.all(
      parts.map((part) =>
        scope.db.auditEntry.findMany({ where: { AND: [part, matching, where] }, ...slice }),
      ),
    );
    const direction = slice.orderBy[0].createdAt === "asc" ? 1 : -1;
    return found
      .flat()
      .sort((a, b) => direction * (a.createdAt - b.createdAt || a.id - b.id))
      .slice(0, slice.take);
  });
}

export function toAuditRow({ role }: Scope, entry: AuditEntry): AuditRow {
  const { organizationId: _, createdAt, address, ...rest } = entry;
  return { ...rest, at: createdAt, address: may(role, "manage-members") ? address : null };
}

export async function listAudit(
  scope: Scope,
  input: z.output<typeof listAuditInput>,
): Promise<Result<AuditPage>> {
  const find = await auditFinder(scope, input);
  if (!find.ok) return find;
  const page = await keysetPage(input, find.value);
  const rows = page.rows.map((entry) => toAuditRow(scope, entry));
  return succeed({ ...page, rows, members: await listMembers(scope) });
}
