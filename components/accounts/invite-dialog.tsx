"use client";

import { useState, type FormEvent } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { Button } from "@/components/ui/button";
import { CopyButton } from "@/components/ui/copy";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { INVITATION_DAYS, type Invitation, type NewInvitation } from "@/domain/account";
import { inviteMemberAction } from "@/web/actions/members";
import { RolePicker } from "./role-picker";

function MailOutcome({ email, mail }: NewInvitation) {
  if (mail.kind === "sent") return <Notice tone="good">It was mailed to {email}.</Notice>;
  if (mail.kind === "failed") {
    return <Notice tone="warning">Send it to them yourself. {mail.message}</Notice>;
  }
  return <Notice tone="neutral">Send it to them yourself: the console has no mail server.</Notice>;
}

type Props = { earlier?: Invitation; onClose: () => void };

export function InviteDialog({ earlier, onClose }: Props) {
  const [email, setEmail] = useState(earlier?.email ?? "");
  const [role, setRole] = useState(earlier?.role ?? "viewer");
  const [made, setMade] = useState<NewInvitation | null>(null);
  const { run, busy, failure } = useAction(inviteMemberAction);

  if (made) {
    return (
      <Dialog
        title={`The link for ${made.email}`}
        description={`It works once, for ${INVITATION_DAYS} days, and is not shown again.`}
        onClose={onClose}
      >
        <div className="flex items-end gap-2 *:first:min-w-0 *:first:flex-1">
          <Field
            label="Invitation link"
            value={made.url}
            readOnly
            autoFocus
            onFocus={({ target }) => target.select()}
            className="font-mono"
          />
          <CopyButton text={made.url} what="the link" />
        </div>
        <MailOutcome {...made} />
        <DialogButtons>
          <Button variant="primary" onClick={onClose}>
            Done
          </Button>
        </DialogButtons>
      </Dialog>
    );
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    void run({ email, role }, setMade);
  }

  return (
    <Dialog
      title="Invite someone"
      description="This makes a link, in place of any earlier one for the same address."
      onClose={onClose}
    >
      <form onSubmit={submit} noValidate className="mb-0 space-y-4">
        <Field
          label="Email"
          inputMode="email"
          autoCapitalize="none"
          autoComplete="off"
          value={email}
          onChange={({ target }) => setEmail(target.value)}
          error={failure?.fields?.email}
        />
        <RolePicker value={role} onChange={setRole} />
        <FormFailure failure={failure} />
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {earlier ? "Invite again" : "Invite"}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
