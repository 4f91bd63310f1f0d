import { useAction } from "@/components/live/use-action";
import { ActionButton } from "@/components/shell/action-button";
import { cancelJobAction } from "@/web/actions/jobs";

export function CancelJobButton({ jobId }: { jobId: number }) {
  const { run, busy } = useAction(cancelJobAction, "Not cancelled");
  return (
    <ActionButton permission="recover" busy={busy} onClick={() => run({ jobId })}>
      Cancel job
    </ActionButton>
  );
}
