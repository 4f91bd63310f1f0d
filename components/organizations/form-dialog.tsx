"use client";

import type { FormEvent, ReactNode } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { Button } from "@/components/ui/button";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import type { Failure } from "@/domain/result";

type Props = {
  title: string;
  description?: ReactNode;
  /** The name of the button that opened it. */
  submit: string;
  variant?: "primary" | "danger";
  busy: boolean;
  failure: Failure | null;
  onSubmit: (read: (field: string) => string) => void;
  onClose: () => void;
  children: ReactNode;
};

/** Its fields are uncontrolled, as React would copy a controlled one's value into the page's HTML. */
export function FormDialog(props: Props) {
  const { submit, variant = "primary", busy, failure, onSubmit, children, ...dialog } = props;
  function send(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    onSubmit((field) => String(form.get(field)));
  }
  return (
    <Dialog {...dialog}>
      <form onSubmit={send} noValidate className="space-y-4">
        {children}
        <FormFailure failure={failure} />
        <DialogButtons>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant={variant} busy={busy}>
            {submit}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
