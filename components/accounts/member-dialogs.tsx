"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { useOrganization } from "@/components/shell/organization";
import { Button } from "@/components/ui/button";
import { ConfirmDialog } from "@/components/ui/confirm-dialog";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import type { Member } from "@/domain/account";
import { changeRoleAction, removeMemberAction } from "@/web/actions/members";
import { RolePicker } from "./role-picker";

type Props = { member: Member; onClose: () => void };

const LINKS_GO = "Open invitations that this admin made are revoked.";

export function ChangeRoleDialog({ member: { email, isYou, ...member }, onClose }: Props) {
  const router = useRouter();
  const [role, setRole] = useState(member.role);
  const { run, busy, failure } = useAction(changeRoleAction);

  function finish() {
    if (isYou) router.refresh();
    onClose();
  }

  return (
    <Dialog title={`The role of ${email}`} description="It holds at once." onClose={onClose}>
      <RolePicker value={role} onChange={setRole} />
      {member.role === "admin" && role !== "admin" && (
        <Notice tone="warning">
          {isYou && "Only another admin can give you the role back. "}
          {LINKS_GO}
        </Notice>
      )}
      <FormFailure failure={failure} />
      <DialogButtons>
        <Button onClick={onClose}>Cancel</Button>
        <Button
          variant="primary"
          busy={busy}
          onClick={() => (role === member.role ? onClose() : run({ email, role }, finish))}
        >
          Change role
        </Button>
      </DialogButtons>
    </Dialog>
  );
}

export function RemoveMemberDialog({ member: { email, isYou, role, isOwner }, onClose }: Props) {
  const { name } = useOrganization();
  const router = useRouter();
  const { run, busy, failure } = useAction(removeMemberAction);
  return (
    <ConfirmDialog
      title={`Remove ${isYou ? "yourself" : email} from ${name}?`}
      description={`Access ends at once. The account goes too, unless it is in another organization. ${role === "admin" ? LINKS_GO : ""}`}
      confirm="Remove"
      busy={busy}
      error={failure?.message}
      onConfirm={() => run({ email }, isYou ? () => router.replace("/") : onClose)}
      onClose={onClose}
    >
      {isOwner && (
        <Notice tone="warning">
          This is the console’s owner, who alone adds organizations. To name another, run{" "}
          <code>sursa-console user add EMAIL --owner</code>.
        </Notice>
      )}
    </ConfirmDialog>
  );
}
