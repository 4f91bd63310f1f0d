import type { Team } from "@/domain/account";
import { may } from "@/domain/permissions";
import type { Scope } from "@/server/scope";

export async function readTeam({ db, organization, actor, role }: Scope): Promise<Team> {
  const where = { organizationId: organization.id };
  const [memberships, invitations] = await Promise.all([
    db.membership.findMany({
      where,
      select: { role: true, user: { select: { email: true, isOwner: true, lastSignInAt: true } } },
      orderBy: { user: { email: "asc" } },
    }),
    may(role, "manage-members")
      ? db.invitation.findMany({
          where,
          select: { email: true, role: true, invitedBy: true, expiresAt: true },
          orderBy: { email: "asc" },
        })
      : [],
  ]);
  const you = actor.kind === "person" && actor.email;
  return {
    members: memberships.map(({ role, user }) => ({ ...user, role, isYou: user.email === you })),
    invitations,
  };
}
