"use client";

import type { ReactNode } from "react";
import { Button } from "./button";
import { Dialog, DialogButtons } from "./dialog";
import { Notice } from "./notice";

type Props = {
  title: string;
  description: ReactNode;
  /** The name of the button that opened it. */
  confirm: string;
  busy: boolean;
  error?: string;
  onConfirm: () => void;
  onClose: () => void;
  children?: ReactNode;
};

export function ConfirmDialog({ confirm, busy, error, onConfirm, children, ...dialog }: Props) {
  return (
    <Dialog {...dialog}>
      {children}
      {error && (
        <Notice tone="bad" role="alert">
          {error}
        </Notice>
      )}
      <DialogButtons>
        <Button onClick={dialog.onClose}>Cancel</Button>
        {/* The second half of a double click on the opener confirms nothing. */}
        <Button variant="danger" busy={busy} onClick={({ detail }) => detail <= 1 && onConfirm()}>
          {confirm}
        </Button>
      </DialogButtons>
    </Dialog>
  );
}
