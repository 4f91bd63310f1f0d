import { z } from "zod";
import { auditOutcomes, OUTSIDE, type AuditPage, type AuditRow } from "@/domain/audit";
import { auditActions } from "@/domain/audit-actions";
import { may } from "@/domain/permissions";
import { succeed, type Result } from "@/domain/result";
import type { AuditEntry, Prisma } from "@/server/database/generated/sqlite/client";
import { findEndpoint } from "@/server/endpoints/find-endpoint";
import { sursaId } from "@/server/input/sursa-id";
import { filterWord } from "@/server/input/typed-text";
import { cursorFields, type Seek, seekAmong, seekPage } from "@/server/lists/keyset";
import { periodBounds, periodFields } from "@/server/lists/period";
import { isOwner } from "@/server/organizations/as-owner";
import type { Scope } from "@/server/scope";
import { errandActorName } from "./audit-entry";

export const auditFilter = z.object({
  /** An e-mail address, or "outside". */
  actor: filterWord.optional(),
  action: filterWord
    .refine((action) => Object.hasOwn(auditActions, action), {
      error: ({ input }) => `“${String(input)}” is not an action that the log records.`,
    })
    .optional(),
  outcome: filterWord
    .pipe(z.enum(auditOutcomes, "An outcome is done, refused or unknown."))
    .optional(),
  endpointId: sursaId.optional(),
  ...periodFields,
});
type Filter = z.output<typeof auditFilter>;

export const listAuditInput = auditFilter.extend(cursorFields);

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

/** The way through the entries that match. Each part is asked apart, so that an index orders it. */
export async function searchAudit(
  scope: Scope,
  { actor, action, outcome, endpointId, ...period }: Filter,
): Promise<Result<Seek<AuditEntry>>> {
  const endpoint = endpointId === undefined ? null : await findEndpoint(scope, endpointId);
  if (endpoint && !endpoint.ok) return endpoint;
  const matching = { action, outcome, endpointId, createdAt: periodBounds(period, scope.now()) };
  const parts = [
    ...ownEntries(scope, actor),
    ...(endpoint ? [] : [await sharedEntries(scope, actor)]),
  ];

  return succeed(
    seekAmong(
      parts.map(
        (part) =>
          ({ where, ...slice }) =>
            scope.db.auditEntry.findMany({ where: { AND: [part, matching, where] }, ...slice }),
      ),
    ),
  );
}

export function toAuditRow({ role }: Scope, entry: AuditEntry): AuditRow {
  const { organizationId: _, createdAt, address, ...rest } = entry;
  return { ...rest, at: createdAt, address: may(role, "manage-members") ? address : null };
}

export async function listAudit(
  scope: Scope,
  input: z.output<typeof listAuditInput>,
): Promise<Result<AuditPage>> {
  const seek = await searchAudit(scope, input);
  if (!seek.ok) return seek;
  const page = await seekPage(input, seek.value);
  const rows = page.rows.map((entry) => toAuditRow(scope, entry));
  return succeed({ ...page, rows, members: await listMembers(scope) });
}
