import type { Context } from "@/server/context";
import { isActive } from "@/server/organizations/list-active-organizations";
import { hashToken } from "@/server/secrets/token";

/** Invitations that can still be accepted. */
export const findInvitations = (
  { db, now }: Context,
  where: { email: string } | { tokenHash: string },
) =>
  db.invitation.findMany({
    where: { ...where, expiresAt: { gt: now() }, organization: isActive },
    include: { organization: true },
  });

export type OpenInvitation = Awaited<ReturnType<typeof findInvitations>>[number];

/** The invitation behind a link, and the account that its address has already, if any. */
export async function openInvitation(context: Context, token: string) {
  const [invitation] = await findInvitations(context, { tokenHash: hashToken(token.trim()) });
  if (!invitation) return null;
  const account = await context.db.user.findUnique({ where: { email: invitation.email } });
  return { invitation, account };
}
