"use client";

import { UserPlus } from "lucide-react";
import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { usePreloaded } from "@/components/live/use-live";
import { ActionButton } from "@/components/shell/action-button";
import { useOrganization } from "@/components/shell/organization";
import { Badge } from "@/components/ui/badge";
import { Time, useClock } from "@/components/ui/clock";
import { late } from "@/components/ui/late";
import { Panel } from "@/components/ui/panel";
import { LAST_ADMIN, withArticle, type Invitation, type Member } from "@/domain/account";
import { revokeInvitationAction } from "@/web/actions/members";
import { teamSource } from "./account-sources";
import { Row, Rows } from "./rows";

const InviteDialog = late(async () => (await import("./invite-dialog")).InviteDialog);
const ChangeRoleDialog = late(async () => (await import("./member-dialogs")).ChangeRoleDialog);
const RemoveMemberDialog = late(async () => (await import("./member-dialogs")).RemoveMemberDialog);

function MemberRow({ member, isLastAdmin }: { member: Member; isLastAdmin: boolean }) {
  const [open, setOpen] = useState<"role" | "remove" | null>(null);
  const { email, role, isYou, isOwner, lastSignInAt } = member;
  const control = { permission: "manage-members", unavailable: isLastAdmin && LAST_ADMIN } as const;
  const dialog = { member, onClose: () => setOpen(null) };
  return (
    <Row
      title={email}
      badges={
        <>
          {isYou && <Badge tone="accent">You</Badge>}
          {isOwner && <Badge tone="neutral">Owner</Badge>}
        </>
      }
      actions={
        <>
          <ActionButton {...control} onClick={() => setOpen("role")}>
            Change role
          </ActionButton>
          <ActionButton {...control} onClick={() => setOpen("remove")}>
            Remove
          </ActionButton>
          {open === "role" && <ChangeRoleDialog {...dialog} />}
          {open === "remove" && <RemoveMemberDialog {...dialog} />}
        </>
      }
    >
      <span className="text-ink capitalize">{role}</span> ·{" "}
      {lastSignInAt === null ? (
        "has never signed in"
      ) : (
        <>
          last signed in <Time at={lastSignInAt} />
        </>
      )}
    </Row>
  );
}

function InvitationRow({ invitation, onRenew }: { invitation: Invitation; onRenew: () => void }) {
  const { email, role, invitedBy, expiresAt } = invitation;
  const { run, busy } = useAction(revokeInvitationAction, "Not revoked");
  const hasExpired = expiresAt <= useClock().now;
  return (
    <Row
      title={email}
      badges={hasExpired && <Badge tone="warning">Expired</Badge>}
      actions={
        <>
          <ActionButton permission="manage-members" onClick={onRenew}>
            Invite again
          </ActionButton>
          <ActionButton permission="manage-members" busy={busy} onClick={() => run({ email })}>
            Revoke
          </ActionButton>
        </>
      }
    >
      As {withArticle(role)}, by {invitedBy} · {hasExpired ? "expired" : "expires"}{" "}
      <Time at={expiresAt} />
    </Row>
  );
}

export function TeamPanels() {
  const { members, invitations } = usePreloaded(teamSource(useOrganization().slug));
  const [inviting, setInviting] = useState<{ earlier?: Invitation } | null>(null);
  const admins = members.filter(({ role }) => role === "admin").length;
  return (
    <>
      <Panel
        title="Members"
        action={
          <ActionButton
            permission="manage-members"
            variant="primary"
            icon={UserPlus}
            onClick={() => setInviting({})}
          >
            Invite
          </ActionButton>
        }
      >
        <Rows>
          {members.map((member) => (
            <MemberRow
              key={member.email}
              member={member}
              isLastAdmin={member.role === "admin" && admins === 1}
            />
          ))}
        </Rows>
      </Panel>
      {invitations.length > 0 && (
        <Panel title="Invitations">
          <Rows>
            {invitations.map((each) => (
              <InvitationRow
                key={each.email}
                invitation={each}
                onRenew={() => setInviting({ earlier: each })}
              />
            ))}
          </Rows>
        </Panel>
      )}
      {inviting && <InviteDialog {...inviting} onClose={() => setInviting(null)} />}
    </>
  );
}
