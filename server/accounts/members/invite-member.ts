import { INVITATION_DAYS, withArticle, type NewInvitation } from "@/domain/account";
import { paths } from "@/domain/paths";
import { invalidField, type Result, succeed } from "@/domain/result";
import { DAY } from "@/domain/time";
import { sendMail } from "@/server/mail/send-mail";
import type { Scope } from "@/server/scope";
import { hashToken, newToken } from "@/server/secrets/token";
import { changeMembers } from "./change-members";
import type { MemberRoleInput } from "./member-input";

async function mailLink(
  scope: Scope,
  { email, role }: MemberRoleInput,
  url: string,
): Promise<NewInvitation["mail"]> {
  const { settings, organization, actor } = scope;
  if (!settings.smtpUrl) return { kind: "not-set-up" };
  const inviter = actor.kind === "person" ? actor.email : "An admin";
  const sent = await sendMail(scope, {
    to: email,
    subject: `Join ${organization.name} on Sursa Console`,
    text: [
      `${inviter} has invited you to ${organization.name} on Sursa Console, as ${withArticle(role)}.`,
      url,
      `The link works once, for ${INVITATION_DAYS} days. If you did not expect it, ignore it.`,
    ].join("\n\n"),
  });
  return sent.ok ? { kind: "sent" } : { kind: "failed", message: sent.failure.message };
}

/** Replaces any earlier invitation of the address. The link is not stored, so this is its one showing. */
export async function inviteMember(
  scope: Scope,
  { email, role }: MemberRoleInput,
): Promise<Result<NewInvitation>> {
  const { organization, settings, now } = scope;
  const organizationId = organization.id;
  const token = newToken();
  const subject = { action: "member.invite", target: email } as const;
  const saved = await changeMembers(scope, subject, async (tx, invitedBy) => {
    if ((await tx.membership.count({ where: { organizationId, user: { email } } })) > 0) {
      return invalidField("email", `${email} is a member already.`);
    }
    await tx.invitation.deleteMany({ where: { organizationId, email } });
    const expiresAt = now() + INVITATION_DAYS * DAY;
    await tx.invitation.create({
      data: { tokenHash: hashToken(token), organizationId, email, role, invitedBy, expiresAt },
    });
    return succeed(`As ${withArticle(role)}.`);
  });
  if (!saved.ok) return saved;

  const url = settings.publicUrl + paths.invitation(token);
  return succeed({ email, url, mail: await mailLink(scope, { email, role }, url) });
}
