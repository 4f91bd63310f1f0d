import { cache } from "react";
import { whyNot, type Permission } from "@/domain/permissions";
import { fail, succeed, type Result } from "@/domain/result";
import { findSession } from "@/server/accounts/session";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import { listMemberships } from "@/server/organizations/list-memberships";
import type { Person, Scope } from "@/server/scope";
import { auth } from "./auth";
import { consoleContext } from "./console-context";
import { currentVisitor } from "./visitor";

/** Who is signed in, and where they are a member. Read afresh for each request. */
export const currentPerson = cache(async () => {
  const token = (await auth())?.user?.id;
  if (!token) return null;
  const context = consoleContext();
  const session = await findSession(context, token);
  if (!session) return null;
  const { sessionId, user } = session;
  const visitor = await currentVisitor();
  return {
    sessionId,
    visitor,
    user,
    actor: {
      kind: "person",
      userId: user.id,
      email: user.email,
      address: visitor.address,
    } as const,
    memberships: await listMemberships(context, user.id),
  };
});

export const signedOut = fail({
  kind: "signed-out",
  message: "You are signed out. Sign in again.",
});

/** The one door to an organization, which every page, handler and action goes through. */
export async function guard(
  org: unknown,
  permission: Permission,
): Promise<Result<Scope & { actor: Person }>> {
  const person = await currentPerson();
  if (!person) return signedOut;
  const membership = person.memberships.find(({ organization }) => organization.slug === org);
  if (!membership) return fail({ kind: "not-found", message: "There is no such organization." });

  const scope = { ...consoleContext(), ...membership, actor: person.actor };
  const message = whyNot(scope.role, permission);
  if (message === null) return succeed(scope);
  await writeAuditEntry(
    scope,
    { action: "access.refuse", target: permission, detail: message },
    "refused",
  );
  return fail({ kind: "forbidden", message });
}
