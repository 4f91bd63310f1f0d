import { withArticle } from "@/domain/account";
import type { Role } from "@/domain/permissions";
import { fail, succeed, type Result } from "@/domain/result";
import { writeAuditEntry } from "@/server/audit/audit-entry";
import type { Context } from "@/server/context";
import { listActiveOrganizations } from "@/server/organizations/list-active-organizations";
import { consoleScope } from "@/server/scope";
import { createOwner } from "./create-owner";
import { hashPassword } from "./password";
import { hasUsers } from "./prepare-first-admin";

/** `password` is used only if the account is new. */
type NewUser = { email: string; password: string | null; role?: Role | "owner"; org?: string };

const refuse = (message: string) => fail({ kind: "refused", message });

async function chooseOrganization(context: Context, slug: string | undefined) {
  const organizations = await listActiveOrganizations(context);
  const [chosen, another] = organizations.filter((each) => (slug ?? each.slug) === each.slug);
  if (chosen && !another) return succeed(chosen);
  if (organizations.length === 0)
    return refuse("There is no organization. Start the console once.");
  return refuse(`Give --org one of: ${organizations.map((each) => each.slug).join(", ")}.`);
}

/** For the operator's command line. The first user is always the owner. */
export async function addUser(
  context: Context,
  { email, password, org, ...input }: NewUser,
): Promise<Result<{ isNew: boolean; standing: string }>> {
  const { db, now } = context;
  const isFirst = !(await hasUsers(context));
  if (isFirst && (input.role === "viewer" || input.role === "operator")) {
    return refuse("There is no admin yet. Add the first user without --role.");
  }
  const existing = await db.user.findUnique({ where: { email } });
  if (existing && !existing.emailVerified) {
    return refuse(
      `${email} joined by an invitation link, which does not prove who holds the account. Invite them in the console, or run reset-password first.`,
    );
  }

  const role = isFirst ? "owner" : (input.role ?? "viewer");
  const passwordHash = password === null ? null : await hashPassword(password);
  const user = { email, passwordHash, createdAt: now() };

  const entry = (standing: string) =>
    ({
      action: "member.add",
      target: email,
      detail: `As ${standing}, by the user command.`,
    }) as const;

  if (role === "owner") {
    await db.$transaction((tx) => createOwner(tx, user));
    for (const organization of await listActiveOrganizations(context)) {
      await writeAuditEntry(consoleScope(context, organization), entry("the owner"), "done");
    }
    return succeed({ isNew: !existing, standing: "the owner, and an admin of every organization" });
  }

  const chosen = await chooseOrganization(context, org);
  if (!chosen.ok) return chosen;
  const organization = chosen.value;
  const organizationId = organization.id;
  if ((await db.membership.count({ where: { organizationId, user: { email } } })) > 0) {
    return refuse(`${email} is a member of ${organization.slug} already. Nothing was changed.`);
  }
  const memberships = { create: { organizationId, role } };
  await db.user.upsert({
    where: { email },
    create: { ...user, emailVerified: true, memberships },
    update: { memberships },
  });
  await writeAuditEntry(consoleScope(context, organization), entry(withArticle(role)), "done");
  return succeed({ isNew: !existing, standing: `${withArticle(role)} of ${organization.slug}` });
}
