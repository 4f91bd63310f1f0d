import { useState } from "react";
import { FormFailure } from "@/components/live/form-failure";
import { useAction } from "@/components/live/use-action";
import { Button } from "@/components/ui/button";
import { Dialog, DialogButtons } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import type { Result } from "@/domain/result";

export type NoteDialogProps = {
  title: string;
  description: string;
  /** The name of the button that opened it. */
  confirm: string;
  save: (org: string, note: string) => Promise<Result<null>>;
  onClose: () => void;
};

export function NoteDialog({ confirm, save, ...dialog }: NoteDialogProps) {
  const [note, setNote] = useState("");
  const { run, busy, failure } = useAction(save);
  return (
    <Dialog {...dialog}>
      <form
        className="space-y-4"
        onSubmit={(event) => {
          event.preventDefault();
          void run(note, dialog.onClose);
        }}
      >
        <Field
          label="Note"
          hint="Shown beside it, and in the audit log."
          value={note}
          error={failure?.fields?.note}
          onChange={(event) => setNote(event.target.value)}
        />
        <FormFailure failure={failure} />
        <DialogButtons>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={busy}>
            {confirm}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
