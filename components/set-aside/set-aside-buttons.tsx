"use client";

import { useState } from "react";
import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { late } from "@/components/ui/late";
import { deliveryName, type DeliveryRow } from "@/domain/delivery";
import type { EndpointSummary } from "@/domain/endpoint";
import {
  dismissAction,
  retireAction,
  undoDismissalAction,
  undoRetirementAction,
} from "@/web/actions/set-aside";
import type { NoteDialogProps } from "./note-dialog";

const NoteDialog = late(async () => (await import("./note-dialog")).NoteDialog);

function NoteButton(dialog: Omit<NoteDialogProps, "onClose">) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ActionButton permission="triage" onClick={() => setOpen(true)}>
        {dialog.confirm}
      </ActionButton>
      {isOpen && <NoteDialog {...dialog} onClose={() => setOpen(false)} />}
    </>
  );
}

export function DismissButton({ delivery }: { delivery: DeliveryRow }) {
  const { endpointId, id: deliveryId } = delivery;
  return (
    <NoteButton
      title={`Dismiss ${deliveryName(delivery)}`}
      description="It stops counting as trouble, and Recover passes over it. Nothing changes at Sursa, and you can still redeliver it."
      confirm="Dismiss"
      save={(org, note) => dismissAction(org, { endpointId, deliveryId, note })}
    />
  );
}

export function UndoDismissalButton({ delivery: { endpointId, id } }: { delivery: DeliveryRow }) {
  const { run, busy } = useAction(undoDismissalAction, "Still dismissed");
  return (
    <ActionButton
      permission="triage"
      busy={busy}
      onClick={() => run({ endpointId, deliveryId: id })}
    >
      Undo dismissal
    </ActionButton>
  );
}

/** Retires a disabled endpoint, or undoes that. Any other endpoint gets no button. */
export function RetireButton({ endpoint }: { endpoint: EndpointSummary }) {
  const { id: endpointId, name, state, retired } = endpoint;
  const { run, busy } = useAction(undoRetirementAction, "Still retired");
  if (state !== "disabled") return null;
  if (retired) {
    return (
      <ActionButton permission="triage" busy={busy} onClick={() => run({ endpointId })}>
        Undo retirement
      </ActionButton>
    );
  }
  return (
    <NoteButton
      title={`Retire ${name}`}
      description="It stops counting as trouble for as long as it stays disabled. Nothing changes at Sursa, and its history stays."
      confirm="Retire"
      save={(org, note) => retireAction(org, { endpointId, note })}
    />
  );
}
